//! Going from place to place, and finding a place as it was left.

mod trail;

use trail::Trail;
pub(crate) use trail::{Entry, HistoryStep};

use super::{
    Context, Effect, State,
    dialogs::{Dialog, history::History},
    importing,
    notices::{self, Notice},
    route::{DialogRoute, Route, ScreenRoute},
    screens::{self, Screen},
};
use crate::{saves::Job, text::Message};

/// Screens that are kept as they were left, for Back and Forward.
const SCREENS_KEPT: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Show(ScreenRoute),
    Open(DialogRoute),
    CloseDialog,
    /// To the place before, or else to the game.
    Back,
    /// The browser has gone to an address.
    Arrived(Entry),
    /// Shows a screen that another part of the state has made ready.
    Enter(Screen),
    /// The same, for a dialog.
    Present(Box<Dialog>),
    /// A game has been deleted, so no viewer is kept for Back or Forward to find.
    ForgetViewers,
}

/// How a visit begins.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Visit {
    pub entry: Entry,
    /// It is the first run of an app on the iOS Home Screen, which has storage of its own.
    pub is_newly_installed: bool,
}

/// Where the player has been.
#[derive(Clone, Default)]
pub(super) struct Navigation {
    trail: Trail,
    left_screens: Vec<Screen>,
    /// The list of games, as it was when a game in it was opened.
    left_history: Option<History>,
}

pub(super) fn start(visit: Visit, context: &mut Context) {
    context.emit(Effect::Run(Job::Recover(context.game().clone())));
    context.look_up_terms();
    if context.settings().clock {
        context.read_notebook();
    }
    context.then(screens::Action::GameChanged);
    context.then(Action::Arrived(visit.entry));
    if visit.is_newly_installed {
        let notice = Notice::status(Message::INSTALLED_APART);
        context.then(notices::Action::Show(
            notice
                .offering(Message::IMPORT, Action::Open(DialogRoute::Files))
                .into(),
        ));
    }
}

impl State {
    pub(super) fn navigate(&mut self, action: Action) {
        match action {
            Action::Show(route) => {
                self.context.notices.clear();
                let screen = Screen::open(route, &mut self.context);
                self.enter(screen);
            }
            Action::Open(route) => {
                self.context.notices.clear();
                self.open_dialog(Some(route));
            }
            Action::CloseDialog => self.dialog = None,
            Action::Back => self.return_to(self.navigation.trail.place_before()),
            Action::Arrived(entry) => self.arrive_at(entry),
            Action::Enter(screen) => {
                self.navigation.trail.is_playing_on = matches!(
                    (&self.screen, &screen),
                    (Screen::Viewer(_) | Screen::Solve(_), Screen::Play(_))
                );
                self.enter(screen);
            }
            Action::Present(dialog) => self.dialog = Some(*dialog),
            Action::ForgetViewers => self
                .navigation
                .left_screens
                .retain(|screen| !matches!(screen, Screen::Viewer(_))),
        }
    }

    /// Makes the address say where the player is now.
    pub(super) fn write_address(&mut self) {
        let route = self.route();
        if let Some(step) = self.navigation.trail.follow(route) {
            self.context.emit(Effect::Navigate(step));
        }
    }

    fn arrive_at(&mut self, entry: Entry) {
        self.navigation.trail.arrive_at(&entry);
        let is_link = !entry.fragment.is_empty() && !entry.fragment.starts_with('/');
        if is_link {
            self.context.then(importing::Action::Link(entry.fragment));
        } else if let Ok(route) = entry.fragment.parse() {
            self.return_to(route);
        } else {
            self.context.tell(Notice::alert(Message::SCREEN_MISSING));
        }
    }

    /// Goes to a place that the player may have been to, and finds it as they left it.
    fn return_to(&mut self, route: Route) {
        self.context.notices.clear();
        let is_from_viewer = matches!(self.screen.route(), ScreenRoute::Viewer(_));
        if self.screen.route() != route.screen {
            let kept = &mut self.navigation.left_screens;
            let is_wanted = |screen: &Screen| screen.route() == route.screen;
            let screen = match kept.iter().rposition(is_wanted) {
                Some(index) => kept.remove(index),
                None => Screen::open(route.screen, &mut self.context),
            };
            self.enter(screen);
        }
        self.open_dialog(route.dialog);
        if let Some(Dialog::History(history)) = &mut self.dialog
            && let Some(left) = self.navigation.left_history.take()
            && is_from_viewer
            && left.is_for_files == history.is_for_files
        {
            *history = left;
            history.look_up(&mut self.context);
        }
    }

    fn enter(&mut self, screen: Screen) {
        let left = std::mem::replace(&mut self.screen, screen);
        let kept = &mut self.navigation.left_screens;
        if left.is_worth_keeping() {
            if kept.len() == SCREENS_KEPT {
                kept.remove(0);
            }
            kept.push(left);
        }
        if let (Some(Dialog::History(mut history)), ScreenRoute::Viewer(viewer)) =
            (self.dialog.take(), self.screen.route())
        {
            history.visited = Some(viewer.game);
            self.navigation.left_history = Some(history);
        }
        self.screen.enter(&mut self.context);
    }

    fn open_dialog(&mut self, route: Option<DialogRoute>) {
        if route.is_some() {
            self.context.then(screens::Action::Interrupt);
        }
        self.dialog = route.and_then(|route| Dialog::open(route, &mut self.context));
    }
}
