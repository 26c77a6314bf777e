//! What the shell keeps for the features until they have loaded, and when it has them downloaded.

use std::rc::Rc;

use super::state::{Download, Features, ForFeatures, Input, Msg};
use crate::{
    browser::address::Entry,
    game::{self, Event, Play},
    reducer::{Action, Effect, Env, Notice},
    saves::{GameKey, SavedGame},
    text::Message,
};

pub(super) struct Visit {
    /// The game that the visit opened on.
    pub first: Rc<SavedGame>,
    /// The game that the tab had before a reload.
    pub of_tab: Option<GameKey>,
    /// The browser's current entry.
    pub entry: Entry,
}

pub(super) struct Waiting {
    visit: Visit,
    /// The few events that are still worth hearing of later.
    events: Vec<Event>,
    /// The last thing that the player asked for, unless the position has changed since.
    request: Option<Action>,
    /// Whether any game of this visit has had a move.
    has_played: bool,
    is_preloading: bool,
}

impl Waiting {
    pub fn new(first: Rc<SavedGame>, of_tab: Option<GameKey>) -> Self {
        let visit = Visit {
            first,
            of_tab,
            entry: Entry::default(),
        };
        Self {
            visit,
            events: Vec::new(),
            request: None,
            has_played: false,
            is_preloading: false,
        }
    }

    pub fn has_address(&self) -> bool {
        !self.visit.entry.fragment.is_empty()
    }

    /// Whether the player has asked for something that needs the features.
    fn is_awaited(&self) -> bool {
        self.has_address() || self.request.is_some()
    }

    pub fn hold(&mut self, action: ForFeatures, env: &mut Env) {
        match action {
            ForFeatures::Arrived(entry) => self.visit.entry = entry,
            ForFeatures::Command(command) => self.request = Some(command.into()),
            ForFeatures::Resume(game) => self.request = Some(game::Msg::Resume(game).into()),
            ForFeatures::Input(input @ (Input::Paste(_) | Input::Files(_))) => {
                self.request = Some(input.into())
            }
            ForFeatures::GameEvent(event @ (Event::TopTile(_) | Event::Ended)) => {
                return self.events.push(event);
            }
            // A request is about the position on which it was made.
            ForFeatures::GameEvent(Event::PositionChanged | Event::Shown) => {
                if self.request.take().is_some() && !self.has_address() {
                    env.notices.withdraw(&Message::FEATURES_LOADING);
                }
                return;
            }
            _ => return,
        }
        if self.is_awaited() {
            self.load(env);
        } else {
            env.notices.withdraw(&Message::FEATURES_LOADING);
        }
    }

    pub fn cancel_request(&mut self) {
        self.request = None;
    }

    /// A new visitor who only looks downloads no features. A frame with no aids and no menu has no use for them
    /// until its first game has ended or been left, and has to be archived.
    pub fn preload_if_due(&mut self, play: &Play, env: &mut Env) {
        let game = play.game();
        self.has_played |= !game.record.is_empty();
        let is_bare = play.overrides.bars_aids && play.overrides.hides_menu;
        let is_due = if is_bare {
            self.has_played && (game.position.is_over() || game.record.is_empty())
        } else {
            self.has_played || play.best(game.category()) > 0
        };
        if is_due && !std::mem::replace(&mut self.is_preloading, true) {
            env.emit(Effect::PreloadFeatures);
        }
    }

    /// A failure that nobody waits for is not told, as the runtime tries again by itself.
    pub fn fail(&self, env: &mut Env) {
        if self.is_awaited() {
            env.notices.withdraw(&Message::FEATURES_LOADING);
            env.notify_not_downloaded(Message::FEATURES_FAILED, Msg::Retry);
        }
    }

    pub fn load(&self, env: &mut Env) {
        if self.is_awaited() {
            env.notify(Notice::status(Message::FEATURES_LOADING));
        }
        if self.is_awaited() || self.is_preloading {
            env.emit(Effect::Load(Download::Features));
        }
    }

    pub fn hand_over(self, features: &mut dyn Features, play: &mut Play, env: &mut Env) {
        env.notices.withdraw(&Message::FEATURES_LOADING);
        env.notices.withdraw(&Message::FEATURES_FAILED);
        features.start(self.visit, play, env);
        for action in self
            .events
            .into_iter()
            .map(Action::from)
            .chain(self.request)
        {
            env.send(action);
        }
    }
}
