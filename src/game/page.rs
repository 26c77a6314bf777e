use std::collections::VecDeque;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Action, Effect, Notice,
    notices::{Kind, Notices},
    speech::{self, Speech},
};
use crate::{
    calendar::{Day, TimeZone},
    engine::Board,
    text::Message,
};

/// Tells a question or a timer from every other, so that a late answer is known for what it is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Ticket(pub usize);

/// The reducer's way to the world. Time and chance come in, and words, actions and effects go out.
pub(crate) struct Page {
    pub notices: Notices,
    pub speech: Speech,
    /// The time of the action being reduced, in milliseconds since 1970.
    pub now: u64,
    pub zone: TimeZone,
    /// It is not yet known what the address leads to.
    pub is_opening_link: bool,
    /// The site has a newer build than this page, whose own files may be gone.
    pub is_outdated: bool,
    random: Xoshiro256PlusPlus,
    last_ticket: Ticket,
    actions: VecDeque<Action>,
    effects: Vec<Effect>,
}

impl Page {
    pub fn new(zone: TimeZone, now: u64, entropy: u64) -> Self {
        Self {
            notices: Notices::default(),
            speech: Speech::default(),
            now,
            zone,
            is_opening_link: false,
            is_outdated: false,
            random: Xoshiro256PlusPlus::seed_from_u64(entropy),
            last_ticket: Ticket::default(),
            actions: VecDeque::new(),
            effects: Vec::new(),
        }
    }

    pub fn begin(&mut self, now: u64, entropy: u64) {
        self.now = now;
        self.random = Xoshiro256PlusPlus::seed_from_u64(entropy);
    }

    pub fn next_action(&mut self) -> Option<Action> {
        self.actions.pop_front()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Passes an action on, before anything is drawn.
    pub fn then(&mut self, action: impl Into<Action>) {
        self.actions.push_back(action.into());
    }

    pub fn emit(&mut self, effect: impl Into<Effect>) {
        self.effects.push(effect.into());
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

    /// Reads a board out after an introduction, and gives it the keys.
    pub fn introduce(&mut self, introduction: Message, board: &Board) {
        self.say(speech::position(introduction, board));
        self.restore_focus();
    }

    /// The focus goes to the board, or to whatever stands in its way or comes next.
    pub fn restore_focus(&mut self) {
        self.emit(Effect::RestoreFocus);
    }

    pub fn tell(&mut self, notice: Notice) {
        self.notices.show(notice);
    }

    pub fn announce_update(&mut self) {
        self.is_outdated = true;
        let notice = Notice::new(Kind::Lasting, vec![Message::NEW_VERSION]);
        self.tell(notice.offering(Message::RELOAD, Action::Reload));
    }

    /// A file that an update has replaced is no fault of the connection.
    pub fn tell_not_downloaded(&mut self, cause: Message, retry: impl Into<Action>) {
        if self.is_outdated {
            self.announce_update();
        } else {
            self.tell(Notice::alert(cause).offering(Message::RETRY, retry));
        }
    }
}
