use std::{collections::VecDeque, rc::Rc};

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Action, Effect, Input, Speech,
    current::Current,
    notices::{Notice, Notices},
    screens,
    solver::SolverStatus,
    speech,
};
use crate::{
    calendar::{Day, TimeZone},
    components::ShownBoard,
    saves::{Notebook, Profile, Request, SavedGame, Settings},
    text::Message,
};

/// Tells a question or a timer from every other, so that a late answer is known for what it is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Ticket(pub usize);

/// What every screen and dialog may read and change, and their way to ask for more.
#[derive(Clone)]
pub(crate) struct Context {
    /// It waits unchanged while another screen is up.
    pub current: Current,
    pub profile: Rc<Profile>,
    /// Empty until a screen has asked for it.
    pub notebook: Rc<Notebook>,
    pub board: ShownBoard,
    pub notices: Notices,
    pub speech: Speech,
    pub solver: SolverStatus,
    /// The only one that the solver need go on with.
    pub last_question: Ticket,
    /// The time of the action being reduced, in milliseconds since 1970.
    pub now: u64,
    pub zone: TimeZone,
    random: Xoshiro256PlusPlus,
    last_ticket: Ticket,
    actions: VecDeque<Action>,
    effects: Vec<Effect>,
}

impl Context {
    pub(super) fn new(
        profile: Profile,
        saved: Option<SavedGame>,
        zone: TimeZone,
        now: u64,
        entropy: u64,
    ) -> Self {
        let current = Current::new(saved, entropy, now);
        Self {
            board: ShownBoard::new(current.game().position.board()),
            current,
            profile: Rc::new(profile),
            notebook: Rc::default(),
            notices: Notices::default(),
            speech: Speech::default(),
            solver: SolverStatus::default(),
            last_question: Ticket::default(),
            now,
            zone,
            random: Xoshiro256PlusPlus::seed_from_u64(entropy),
            last_ticket: Ticket::default(),
            actions: VecDeque::new(),
            effects: Vec::new(),
        }
    }

    pub(super) fn begin(&mut self, input: Input) {
        self.now = input.now;
        self.random = Xoshiro256PlusPlus::seed_from_u64(input.entropy);
        self.actions.push_back(input.action);
    }

    pub(super) fn next_action(&mut self) -> Option<Action> {
        self.actions.pop_front()
    }

    pub(super) fn finish(&mut self) -> Vec<Effect> {
        self.save_game();
        std::mem::take(&mut self.effects)
    }

    /// Passes an action to another part of the state, before anything is drawn.
    pub fn then(&mut self, action: impl Into<Action>) {
        self.actions.push_back(action.into());
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn ticket(&mut self) -> Ticket {
        self.last_ticket.0 += 1;
        self.last_ticket
    }

    /// Starts a timer, whose action carries the ticket that is returned.
    pub fn after<A: Into<Action>>(&mut self, milliseconds: u32, action: fn(Ticket) -> A) -> Ticket {
        let ticket = self.ticket();
        self.emit(Effect::After(milliseconds, action(ticket).into()));
        ticket
    }

    pub fn random(&mut self) -> u64 {
        self.random.next_u64()
    }

    pub fn today(&self) -> Day {
        self.zone.day_at(self.now)
    }

    pub fn say(&mut self, sentences: Vec<Message>) {
        self.speech = self.speech.followed_by(sentences);
    }

    /// Adds to what this action has said.
    pub fn say_also(&mut self, sentence: Message) {
        self.say([&self.speech.sentences[..], &[sentence]].concat());
    }

    /// Reads the board out after an introduction, and gives it the keys.
    pub fn introduce_board(&mut self, introduction: Message) {
        self.say(speech::position(introduction, &self.board.position));
        self.restore_focus();
    }

    /// The focus goes to the board, or to whatever stands in its way or comes next.
    pub fn restore_focus(&mut self) {
        self.emit(Effect::RestoreFocus);
    }

    pub fn tell(&mut self, notice: Notice) {
        self.notices.show(notice);
    }

    pub fn settings(&self) -> Settings {
        self.profile.settings
    }

    pub(super) fn change_settings(&mut self, settings: Settings) {
        let before = std::mem::replace(&mut Rc::make_mut(&mut self.profile).settings, settings);
        self.emit(Effect::Store(Request::SaveSettings(settings)));
        if settings.clock && !before.clock {
            self.read_notebook();
        }
        if (before.aids, before.coach) != (settings.aids, settings.coach) {
            self.then(screens::play::Action::AidsChanged);
        }
    }
}
