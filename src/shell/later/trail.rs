//! The app's entries in the browser's history.
//!
//! No screen writes an address. After each action the state says where it is, and the [`Trail`]
//! works out whether that is a step on, a step back or the same place.

use super::{menu, place::Place};
use crate::{
    browser::address::{Entry, HistoryStep},
    services::{confirm, sharing},
};

/// Places that an entry of the browser's history remembers before it.
const LONGEST_TRAIL: usize = 40;

#[derive(Clone, Default)]
pub(super) struct Trail {
    /// What the address says. `None` while it holds a link, or nothing that can be read.
    here: Option<Place>,
    earlier: Vec<Place>,
    /// Play has just begun from a study screen, so the game is a step on and not the way back.
    pub is_playing_on: bool,
}

impl Trail {
    /// What stands before an entry that the app did not make is unknown, and may be another site.
    pub fn arrive_at(&mut self, entry: &Entry) {
        let earlier = entry.earlier.iter().flatten();
        self.earlier = earlier.filter_map(|place| Place::read(place)).collect();
        self.here = None;
    }

    pub fn place_before(&self) -> Place {
        self.earlier.last().cloned().unwrap_or_default()
    }

    /// The step that makes the address say `place`.
    pub fn follow(&mut self, place: Place) -> Option<HistoryStep> {
        let is_playing_on = std::mem::take(&mut self.is_playing_on);
        let here = match self.here.replace(place.clone()) {
            Some(here) if here == place => return None,
            Some(here) if !here.is_same(&place) => here,
            _ => return Some(HistoryStep::Replace(self.entry(&place))),
        };
        if !is_playing_on && let Some(index) = self.way_back(&here, &place) {
            let steps = self.earlier.len() - index;
            self.earlier.truncate(index);
            return Some(HistoryStep::Return(steps, self.entry(&place)));
        }
        let is_way_home = place.is_game() && !is_playing_on;
        if is_way_home || is_passed_through(&here, &place) {
            return Some(HistoryStep::Replace(self.entry(&place)));
        }
        if self.earlier.len() == LONGEST_TRAIL {
            self.earlier.remove(0);
        }
        self.earlier.push(here);
        Some(HistoryStep::Push(self.entry(&place)))
    }

    /// The entry of a place that the player came through since they last left the game.
    fn way_back(&self, here: &Place, place: &Place) -> Option<usize> {
        let game = self.earlier.iter().rposition(Place::is_game);
        let index = self
            .earlier
            .iter()
            .rposition(|earlier| earlier.is_same(place))?;
        (!here.is_game() && game.is_none_or(|game| index >= game)).then_some(index)
    }

    fn entry(&self, place: &Place) -> Entry {
        Entry {
            fragment: place.to_string(),
            earlier: Some(self.earlier.iter().map(Place::to_string).collect()),
        }
    }
}

/// Whether Back from `next` should skip `here`.
fn is_passed_through(here: &Place, next: &Place) -> bool {
    let is_closing = next.dialog.is_none() && here.screen == next.screen;
    match here.dialog {
        Some(confirm::NAME | sharing::COPY) => true,
        Some(menu::NAME) => next.dialog.is_none_or(|dialog| dialog == confirm::NAME),
        Some(_) => is_closing || next.dialog == Some(menu::NAME),
        None => false,
    }
}
