//! Swipes and mouse drags. One fires as soon as its direction is clear, and once for each touch.

use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

use super::is_within;
use crate::engine::Direction;

/// In CSS pixels. Past the wobble of a finger that is settling.
const CLEAR_DISTANCE: f64 = 24.0;
/// A flick that ends sooner still counts.
const FLICK_DISTANCE: f64 = 14.0;
/// How much further along one axis than the other a swipe must go to fire early.
const CLEAR_RATIO: f64 = 1.5;

#[derive(Default)]
pub(super) struct Swipe {
    /// The pointer's id, and where it went down.
    start: Option<(i32, f64, f64)>,
}

impl Swipe {
    pub fn track(&mut self, event: &Event) -> Option<Direction> {
        let pointer: &PointerEvent = event.unchecked_ref();
        let (x, y) = (f64::from(pointer.client_x()), f64::from(pointer.client_y()));
        let kind = event.type_();
        if kind == "pointerdown" {
            let is_control = is_within(
                event,
                "button, a, input, textarea, label, dialog, .pane, .notice, .picking",
            );
            // A second finger makes a pinch, not a swipe.
            let starts = pointer.is_primary() && pointer.button() == 0 && !is_control;
            self.start = starts.then(|| (pointer.pointer_id(), x, y));
            return None;
        }
        let (_, start_x, start_y) = self.start.filter(|start| start.0 == pointer.pointer_id())?;
        let (across, down) = (x - start_x, y - start_y);
        let (long, short) = if across.abs() > down.abs() {
            (across.abs(), down.abs())
        } else {
            (down.abs(), across.abs())
        };
        let fires = match kind.as_str() {
            "pointermove" => long >= CLEAR_DISTANCE && long >= short * CLEAR_RATIO,
            "pointerup" => long >= FLICK_DISTANCE && long > short,
            _ => false,
        };
        if fires || kind != "pointermove" {
            self.start = None;
        }
        fires.then_some(
            match (across.abs() > down.abs(), across > 0.0, down > 0.0) {
                (true, true, _) => Direction::Right,
                (true, false, _) => Direction::Left,
                (false, _, true) => Direction::Down,
                (false, _, false) => Direction::Up,
            },
        )
    }
}
