//! Going from place to place, and keeping the browser's history in step.
//!
//! No screen writes an address. After each action the state says where it is, and the [`Trail`]
//! works out whether that is a step on, a step back or the same place.

use super::{
    Context, Effect,
    dialogs::{Dialog, history::History},
    importing,
    notices::{self, Notice},
    route::{DialogRoute, Route, ScreenRoute},
    screens::{self, Screen},
};
use crate::{saves::Job, text::Message};

/// Screens that are kept as they were left, for Back and Forward.
const SCREENS_KEPT: usize = 4;
/// Places that an entry of the browser's history remembers before it.
const LONGEST_TRAIL: usize = 40;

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
}

/// An entry of the browser's history.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Entry {
    pub fragment: String,
    /// The fragments of the app's entries before it. `None` for an entry that the app did not make.
    pub earlier: Option<Vec<String>>,
}

/// A change to the browser's history.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Step {
    Push(Entry),
    Replace(Entry),
    /// Go back this many entries, and then replace that one.
    Return(usize, Entry),
}

/// How a visit begins.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Start {
    pub entry: Entry,
    /// It is the first run of an app on the iOS Home Screen, which has storage of its own.
    pub is_newly_installed: bool,
}

#[derive(Clone, Default)]
pub(super) struct Trail {
    /// What the address says. `None` while it holds a link, or nothing that can be read.
    here: Option<Route>,
    earlier: Vec<Route>,
    left_screens: Vec<Screen>,
    /// The history, as it was when a game in it was opened.
    left_history: Option<History>,
    /// Play has just begun from a study screen, so the game is a step on and not the way back.
    is_playing_on: bool,
}

impl Trail {
    /// The step that makes the address say `route`.
    pub fn follow(&mut self, route: Route) -> Option<Step> {
        let is_playing_on = std::mem::take(&mut self.is_playing_on);
        let here = match self.here.replace(route.clone()) {
            Some(here) if here == route => return None,
            Some(here) if !here.is_same_place(&route) => here,
            _ => return Some(Step::Replace(self.entry(&route))),
        };
        if !is_playing_on && let Some(index) = self.way_back(&here, &route) {
            let steps = self.earlier.len() - index;
            self.earlier.truncate(index);
            return Some(Step::Return(steps, self.entry(&route)));
        }
        let is_way_home = route == Route::PLAY && !is_playing_on;
        if is_way_home || is_passed_through(&here, &route) {
            return Some(Step::Replace(self.entry(&route)));
        }
        if self.earlier.len() == LONGEST_TRAIL {
            self.earlier.remove(0);
        }
        self.earlier.push(here);
        Some(Step::Push(self.entry(&route)))
    }

    /// The entry of a place that the player came through since they last left the game.
    fn way_back(&self, here: &Route, route: &Route) -> Option<usize> {
        let game = self
            .earlier
            .iter()
            .rposition(|earlier| *earlier == Route::PLAY);
        let index = self
            .earlier
            .iter()
            .rposition(|earlier| earlier.is_same_place(route))?;
        (*here != Route::PLAY && game.is_none_or(|game| index >= game)).then_some(index)
    }

    fn entry(&self, route: &Route) -> Entry {
        Entry {
            fragment: route.to_string(),
            earlier: Some(self.earlier.iter().map(Route::to_string).collect()),
        }
    }
}

/// Whether Back from `next` should skip `here`.
fn is_passed_through(here: &Route, next: &Route) -> bool {
    let is_closing = next.dialog.is_none() && here.screen.is_same_place(&next.screen);
    match here.dialog {
        Some(DialogRoute::Confirm | DialogRoute::Copy) => true,
        Some(DialogRoute::Menu) => next
            .dialog
            .is_none_or(|dialog| dialog == DialogRoute::Confirm),
        Some(_) => is_closing,
        // A review of a ranked game asks first, over its replay.
        None => {
            next.dialog == Some(DialogRoute::Confirm) && !here.screen.is_same_place(&next.screen)
        }
    }
}

pub(super) fn start(start: Start, context: &mut Context) {
    context.emit(Effect::Run(Job::Recover(context.game().clone())));
    context.look_up_terms();
    if context.settings().clock {
        context.read_notebook();
    }
    context.then(screens::Action::GameChanged);
    context.then(Action::Arrived(start.entry));
    if start.is_newly_installed {
        let notice = Notice::status(Message::InstalledApart);
        context.then(notices::Action::Show(
            notice
                .offering(Message::Import, Action::Open(DialogRoute::Files))
                .into(),
        ));
    }
}

pub(super) fn update(
    action: Action,
    trail: &mut Trail,
    screen: &mut Screen,
    dialog: &mut Option<Dialog>,
    context: &mut Context,
) {
    let mut places = Places {
        trail,
        screen,
        dialog,
    };
    match action {
        Action::Show(route) => {
            context.notices.clear();
            let screen = Screen::open(route, context);
            places.enter(screen, context);
        }
        Action::Open(route) => {
            context.notices.clear();
            places.open(Some(route), context);
        }
        Action::CloseDialog => *places.dialog = None,
        Action::Back => {
            context.notices.clear();
            let route = places.trail.earlier.last().cloned().unwrap_or(Route::PLAY);
            places.return_to(route, context);
        }
        Action::Arrived(entry) => places.arrive(entry, context),
        Action::Enter(screen) => {
            places.trail.is_playing_on = matches!(
                (&places.screen, &screen),
                (Screen::Viewer(_) | Screen::Analysis(_), Screen::Play(_))
            );
            places.enter(screen, context);
        }
        Action::Present(dialog) => *places.dialog = Some(*dialog),
    }
}

struct Places<'a> {
    trail: &'a mut Trail,
    screen: &'a mut Screen,
    dialog: &'a mut Option<Dialog>,
}

impl Places<'_> {
    fn arrive(&mut self, Entry { fragment, earlier }: Entry, context: &mut Context) {
        // What stands before an entry that the app did not make is unknown, and may be another site.
        self.trail.earlier = earlier
            .iter()
            .flatten()
            .filter_map(|route| route.parse().ok())
            .collect();
        self.trail.here = None;
        if !fragment.is_empty() && !fragment.starts_with('/') {
            return context.then(importing::Action::Link(fragment));
        }
        match fragment.parse() {
            Ok(route) => {
                context.notices.clear();
                self.return_to(route, context);
            }
            Err(()) => context.tell(Notice::alert(Message::ScreenMissing)),
        }
    }

    /// Goes to a place that the player may have been to, and finds it as they left it.
    fn return_to(&mut self, route: Route, context: &mut Context) {
        if self.screen.route() != route.screen {
            let kept = &mut self.trail.left_screens;
            let screen = match kept
                .iter()
                .rposition(|screen| screen.route() == route.screen)
            {
                Some(index) => kept.remove(index),
                None => Screen::open(route.screen, context),
            };
            self.enter(screen, context);
        }
        self.open(route.dialog, context);
        if let Some(Dialog::History(history)) = self.dialog
            && let Some(left) = self.trail.left_history.take()
        {
            *history = left;
            history.look_up(context);
        }
    }

    fn enter(&mut self, screen: Screen, context: &mut Context) {
        let left = std::mem::replace(self.screen, screen);
        let kept = &mut self.trail.left_screens;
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
            self.trail.left_history = Some(history);
        }
        self.screen.enter(context);
    }

    fn open(&mut self, route: Option<DialogRoute>, context: &mut Context) {
        if route.is_some() {
            context.then(screens::Action::Interrupt);
        }
        *self.dialog = route.and_then(|route| Dialog::open(route, context));
    }
}
