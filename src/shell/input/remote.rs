//! A remote has four arrows and one key, and a gamepad little more. The arrows move either the tiles
//! or the focus, and this knows which.

use std::cell::Cell;

use game2048_rules::engine::Direction;
use gloo::utils::document_element;
use web_sys::KeyboardEvent;

use super::keys;
use crate::{browser::focus, shell::state::State};

/// Keys that come quicker than this at the end of a game were still meant for the tiles.
const PAUSE_MS: f64 = 1_000.0;
/// An attribute of the root element, with which the styles show the focus ring that a browser draws for keys alone.
const IN_USE: &str = "data-remote";

#[derive(Default)]
pub(in crate::shell) struct Remote {
    /// The player has left the board for the buttons.
    is_among_buttons: Cell<bool>,
    last_key_at: Cell<f64>,
    /// The last key pressed a button of an overlay.
    has_left_overlay: Cell<bool>,
}

pub(super) fn mark_in_use(is_in_use: bool) {
    let _ = document_element().toggle_attribute_with_force(IN_USE, is_in_use);
}

fn has_overlay() -> bool {
    focus::element(".overlay:not(.guarded)").is_some()
}

impl Remote {
    /// Whether this key may be an Enter too many for an overlay that has just gone.
    pub fn is_enter_again(&self, event: &KeyboardEvent) -> bool {
        let is_enter = event.key() == "Enter";
        let is_again = is_enter
            && self.has_left_overlay.get()
            && event.time_stamp() - self.last_key_at.get() < PAUSE_MS;
        self.has_left_overlay
            .set(is_again || (is_enter && has_overlay()));
        is_again
    }

    /// Returns whether the key is an arrow that was for the focus.
    pub fn take_arrow_key(&self, event: &KeyboardEvent, state: &State) -> bool {
        let pause_ms = event.time_stamp() - self.last_key_at.replace(event.time_stamp());
        let Some(direction) = keys::focus_direction(event) else {
            return false;
        };
        if pause_ms > PAUSE_MS && !event.repeat() {
            self.enter_overlay();
        }
        self.take_arrow(direction, state)
    }

    /// Returns whether the arrow was for the focus. In a dialog, one that leads nowhere is left to scroll.
    pub fn take_arrow(&self, direction: Direction, state: &State) -> bool {
        if state.has_panel() {
            return focus::step(direction);
        }
        if !focus::is_on_control() && !has_overlay() {
            self.leave_buttons();
        }
        if self.is_among_buttons.get()
            || state
                .other_screen()
                .is_some_and(|screen| screen.awaits_button())
        {
            // In the game, any arrow that leads to no button is the way back to the board. Elsewhere only Left is.
            let leads_back = direction == Direction::Left || state.other_screen().is_none();
            if !focus::step(direction) && leads_back && !has_overlay() {
                focus::first_matching("[data-board]");
            }
            true
        } else {
            false
        }
    }

    pub fn enter_overlay(&self) {
        if has_overlay() {
            self.is_among_buttons.set(true);
        }
    }

    /// Goes from the board to the buttons beside it. In the game, that is a hint's or else the menu's.
    pub fn enter_pane(&self) {
        let mut places = [
            ".pane *",
            ".advice *",
            ".toolbar [aria-haspopup]",
            ".toolbar *",
        ]
        .into_iter();
        self.is_among_buttons.set(places.any(focus::first_matching));
    }

    pub fn is_among_buttons(&self) -> bool {
        self.is_among_buttons.get()
    }

    pub fn return_to_board(&self) {
        if !has_overlay() && self.is_among_buttons.take() {
            focus::first_matching("[data-board]");
        }
    }

    pub fn leave_buttons(&self) {
        self.is_among_buttons.set(false);
    }
}
