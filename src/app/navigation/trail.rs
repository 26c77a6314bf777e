//! The app's entries in the browser's history.
//!
//! No screen writes an address. After each action the state says where it is, and the [`Trail`]
//! works out whether that is a step on, a step back or the same place.

use crate::app::route::{DialogRoute, Route};

/// Places that an entry of the browser's history remembers before it.
const LONGEST_TRAIL: usize = 40;

/// An entry of the browser's history.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Entry {
    pub fragment: String,
    /// The fragments of the app's entries before it. `None` for an entry that the app did not make.
    pub earlier: Option<Vec<String>>,
}

/// A change to the browser's history.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum HistoryStep {
    Push(Entry),
    Replace(Entry),
    /// Go back this many entries, and then replace that one.
    Return(usize, Entry),
}

#[derive(Clone, Default)]
pub(super) struct Trail {
    /// What the address says. `None` while it holds a link, or nothing that can be read.
    here: Option<Route>,
    earlier: Vec<Route>,
    /// Play has just begun from a study screen, so the game is a step on and not the way back.
    pub is_playing_on: bool,
}

impl Trail {
    /// What stands before an entry that the app did not make is unknown, and may be another site.
    pub fn arrive_at(&mut self, entry: &Entry) {
        let earlier = entry.earlier.iter().flatten();
        self.earlier = earlier.filter_map(|route| route.parse().ok()).collect();
        self.here = None;
    }

    pub fn place_before(&self) -> Route {
        self.earlier.last().cloned().unwrap_or(Route::PLAY)
    }

    /// The step that makes the address say `route`.
    pub fn follow(&mut self, route: Route) -> Option<HistoryStep> {
        let is_playing_on = std::mem::take(&mut self.is_playing_on);
        let here = match self.here.replace(route.clone()) {
            Some(here) if here == route => return None,
            Some(here) if !here.is_same_place(&route) => here,
            _ => return Some(HistoryStep::Replace(self.entry(&route))),
        };
        if !is_playing_on && let Some(index) = self.way_back(&here, &route) {
            let steps = self.earlier.len() - index;
            self.earlier.truncate(index);
            return Some(HistoryStep::Return(steps, self.entry(&route)));
        }
        let is_way_home = route == Route::PLAY && !is_playing_on;
        if is_way_home || is_passed_through(&here, &route) {
            return Some(HistoryStep::Replace(self.entry(&route)));
        }
        if self.earlier.len() == LONGEST_TRAIL {
            self.earlier.remove(0);
        }
        self.earlier.push(here);
        Some(HistoryStep::Push(self.entry(&route)))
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
        None => false,
    }
}
