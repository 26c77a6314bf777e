//! The one reducer. It holds the parts of the state, and hands each action to the part that owns it.
//!
//! [`State::reduce`] touches nothing outside: the time and fresh randomness arrive with each
//! action, and whatever must happen in the browser is returned as an [`Effect`].

mod action;
pub(crate) mod board;
mod context;
pub(crate) mod current;
pub(crate) mod dialogs;
mod dispatch;
mod effect;
pub(crate) mod exact;
pub(crate) mod importing;
pub(crate) mod navigation;
mod notebook;
pub(crate) mod notices;
pub(crate) mod parts;
pub(crate) mod route;
pub(crate) mod screens;
pub(crate) mod sharing;
pub(crate) mod solver;
mod speech;
mod storage;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub(crate) use action::{Action, Input};
pub(crate) use context::{Context, Ticket};
use dialogs::Dialog;
pub(crate) use dispatch::{Dispatch, use_dispatch};
pub(crate) use effect::{Cue, Effect, Report, ReportReason};
use navigation::Navigation;
use notices::Notice;
use route::Route;
use screens::Screen;
pub(crate) use speech::Speech;

use crate::{
    calendar::TimeZone,
    saves::{Job, Profile, SavedGame},
    text::Message,
};

/// Cheap to clone, however long the game, since each render takes a copy.
#[derive(Clone)]
pub(crate) struct State {
    /// What every screen shares: the game in play, the profile, the board and the notices.
    pub context: Context,
    pub screen: Screen,
    pub dialog: Option<Dialog>,
    navigation: Navigation,
}

impl State {
    /// Resumes `saved`, or has a classic game ready. The first action is `Action::Started`.
    pub fn new(
        profile: Profile,
        saved: Option<SavedGame>,
        zone: TimeZone,
        now: u64,
        entropy: u64,
    ) -> Self {
        Self {
            context: Context::new(profile, saved, zone, now, entropy),
            screen: Screen::default(),
            dialog: None,
            navigation: Navigation::default(),
        }
    }

    pub fn reduce(&mut self, input: Input) -> Vec<Effect> {
        self.context.begin(input);
        while let Some(action) = self.context.next_action() {
            self.delegate(action);
        }
        self.write_address();
        self.context.finish()
    }

    fn delegate(&mut self, action: Action) {
        let (context, screen, dialog) = (&mut self.context, &mut self.screen, &mut self.dialog);
        match action {
            Action::Started(start) => navigation::start(start, context),
            Action::Navigation(action) => self.navigate(action),
            Action::Screen(action) => screen.update(action, context),
            Action::Dialog(action) => dialogs::update(action, dialog, context),
            Action::Current(action) => current::update(action, context),
            Action::Board(action) => board::update(action, context),
            Action::Notice(action) => notices::update(action, context),
            Action::Import(action) => importing::update(action, context),
            Action::Share(action) => sharing::update(action, screen, context),
            Action::Solver(action) => solver::update(action, context),
            Action::Storage(reply) => storage::update(reply, context),
            Action::RestoreDeleted(removed) => context.emit(Effect::Run(Job::Restore(removed))),
            Action::ChangeSettings(settings) => context.change_settings(settings),
            Action::LanguageFailed => context.tell(
                Notice::alert(Message::LANGUAGE_FAILED)
                    .offering(Message::RETRY, Action::RetryLanguage),
            ),
            Action::RetryLanguage => context.emit(Effect::LoadLanguage),
        }
    }

    pub fn route(&self) -> Route {
        Route {
            screen: self.screen.route(),
            dialog: self.dialog.as_ref().map(Dialog::route),
        }
    }
}
