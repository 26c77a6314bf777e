use std::{collections::VecDeque, ops::RangeInclusive, rc::Rc};

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Action, Effect, Notice,
    notices::{Kind, Notices},
};
use crate::{
    calendar::{Day, TimeZone},
    game,
    text::Message,
};

/// Tells a question or a timer from every other, so that a late answer is known for what it is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Ticket(pub usize);

/// What a screen reader is told.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Speech {
    pub sentences: Rc<[Message]>,
    /// Flips when the same thing is said again, since a live region is silent unless it changes.
    pub is_repeat: bool,
}

/// The clock, random numbers, notices, and queues of actions and effects that the reducer works with.
pub(crate) struct Env {
    pub notices: Notices,
    pub speech: Speech,
    /// The time of the action being reduced, in milliseconds since 1970.
    pub now: u64,
    pub zone: TimeZone,
    /// The archive is being asked what the link in the address leads to.
    pub is_opening_link: bool,
    /// The site has a newer build than this page, whose own files may be gone.
    pub is_outdated: bool,
    random: Xoshiro256PlusPlus,
    last_ticket: Ticket,
    actions: VecDeque<Action>,
    effects: Vec<Effect>,
}

impl Env {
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

    /// Queues an action, which is reduced before anything is drawn.
    pub fn send(&mut self, action: impl Into<Action>) {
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

    /// The dates that are today somewhere on Earth, whose tiles are still or already the daily game.
    pub fn open_days(&self) -> RangeInclusive<Day> {
        let day_at_offset =
            |hours: i64| Day::in_utc(self.now.saturating_add_signed(hours * 3_600_000));
        day_at_offset(-12)..=day_at_offset(14)
    }

    /// Tells a screen reader these sentences.
    pub fn announce(&mut self, sentences: Vec<Message>) {
        let is_repeat = *self.speech.sentences == *sentences && !self.speech.is_repeat;
        self.speech = Speech {
            sentences: sentences.into(),
            is_repeat,
        };
    }

    /// Adds to what this action has said.
    pub fn announce_also(&mut self, sentence: Message) {
        self.announce([&self.speech.sentences[..], &[sentence]].concat());
    }

    /// The focus goes to the board, or to whatever stands in its way or comes next.
    pub fn restore_focus(&mut self) {
        self.emit(Effect::RestoreFocus);
    }

    pub fn notify(&mut self, notice: Notice) {
        self.notices.show(notice);
    }

    pub fn notify_update(&mut self) {
        self.is_outdated = true;
        let notice = Notice::new(Kind::Lasting, vec![Message::NEW_VERSION]);
        self.notify(notice.offering(Message::RELOAD, game::Msg::Reload));
    }

    /// A file that an update has replaced is no fault of the connection.
    pub fn notify_not_downloaded(&mut self, cause: Message, retry: impl Into<Action>) {
        if self.is_outdated {
            self.notify_update();
        } else {
            self.notify(Notice::alert(cause).offering(Message::RETRY, retry));
        }
    }
}
