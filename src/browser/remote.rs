//! A remote has four arrows and one key, and a gamepad little more. The arrows move either the tiles
//! or the focus, and this knows which.

use std::cell::Cell;

use gloo::utils::document_element;
use web_sys::KeyboardEvent;

use super::{focus, keys};
use crate::{
    app::{State, screens::Screen},
    engine::Direction,
};

/// Arrows that come quicker than this at the end of a game were still meant for the tiles.
const PAUSE_MS: f64 = 1_000.0;

#[derive(Default)]
pub(super) struct Remote {
    /// The player has left the board for the buttons, until the focus is back on the board.
    is_among_buttons: Cell<bool>,
    last_key_at: Cell<f64>,
}

/// Shows what only a remote needs: more of the menu, and the focus ring that a browser draws for keys alone.
pub(super) fn mark_in_use(is_in_use: bool) {
    let _ = document_element().toggle_attribute_with_force("data-remote", is_in_use);
}

impl Remote {
    /// Returns whether the key has been used up.
    pub fn take_key(&self, event: &KeyboardEvent, state: &State) -> bool {
        let pause_ms = event.time_stamp() - self.last_key_at.replace(event.time_stamp());
        if let Some(direction) = keys::focus_direction(event) {
            return self.step(direction, pause_ms > PAUSE_MS && !event.repeat(), state);
        }
        let is_select = event.key() == "Enter" && !event.repeat() && !focus::is_on_control();
        if is_select && matches!(state.screen, Screen::Play(_)) {
            mark_in_use(true);
        }
        is_select && keys::action(event, state).is_none() && self.enter_pane(state)
    }

    /// Returns whether the arrow was for the focus. In a dialog, one that leads nowhere is left to scroll.
    pub fn step(&self, direction: Direction, is_deliberate: bool, state: &State) -> bool {
        if !focus::is_on_control() {
            self.leave_buttons();
        }
        if state.dialog.is_some() {
            return focus::step(direction);
        }
        if is_deliberate && focus::element(".overlay:not(.guarded)").is_some() {
            self.is_among_buttons.set(true);
        }
        let is_for_focus = self.is_among_buttons.get() || state.screen.awaits_button();
        if !is_for_focus {
            return false;
        }
        // Left from the first button of any row is the way back to the board.
        let is_in_play = matches!(state.screen, Screen::Play(_));
        if !focus::step(direction) && direction == Direction::Left && !is_in_play {
            focus::first_matching("[data-board]");
        }
        true
    }

    /// Goes from the board to the buttons beside it. Returns whether there are any.
    pub fn enter_pane(&self, state: &State) -> bool {
        let has_entered = state.dialog.is_none() && focus::first_matching(".pane *");
        self.is_among_buttons.set(has_entered);
        has_entered
    }

    pub fn leave_buttons(&self) {
        self.is_among_buttons.set(false);
    }
}
