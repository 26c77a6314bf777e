//! Swipes, mouse drags and double taps.

use game2048_rules::engine::Direction;
use web_sys::{Element, MouseEvent, PointerEvent};

use super::{closest, host::is_framed, is_within};

/// A drag of this many CSS pixels is a swipe. That is past the hook of a settling thumb, and a frame of a real swipe.
const CLEAR_DISTANCE: f64 = 36.0;
/// A flick that ends sooner still counts, but not a tap that slips.
const FLICK_DISTANCE: f64 = 20.0;
/// How much further along one axis than the other a swipe must go to fire early, or at all.
const CLEAR_RATIO: f64 = 1.5;
const FLICK_RATIO: f64 = 1.2;

const DOUBLE_TAP_MS: f64 = 350.0;
const DOUBLE_TAP_DISTANCE: f64 = 24.0;

type Place = (f64, f64);

fn place(event: &MouseEvent) -> Place {
    (event.client_x().into(), event.client_y().into())
}

/// A swipe fires as soon as its direction is clear, and once for each touch.
#[derive(Default)]
pub(crate) struct Swipe {
    /// The pointer's id, and where it went down.
    start: Option<(i32, Place)>,
    /// The pointer has gone far enough to be a swipe, and is still down.
    is_under_way: bool,
}

impl Swipe {
    pub fn press(&mut self, event: &PointerEvent) {
        let is_control = is_within(
            event,
            "button, a, input, textarea, label, dialog, .pane, .notice",
        );
        // A second finger makes a pinch, not a swipe.
        let starts = event.is_primary() && event.button() == 0 && !is_control
            // Outside the board, a frame leaves a drag to its host's page.
            && (!is_framed() || is_within(event, ".board"));
        self.start = starts.then(|| (event.pointer_id(), place(event)));
        self.is_under_way = false;
    }

    pub fn is_under_way(&self) -> bool {
        self.is_under_way
    }

    pub fn drag(&mut self, event: &PointerEvent) -> Option<Direction> {
        self.is_under_way |= self.direction(event, FLICK_DISTANCE, FLICK_RATIO).is_some();
        let direction = self.direction(event, CLEAR_DISTANCE, CLEAR_RATIO)?;
        self.start = None;
        Some(direction)
    }

    pub fn release(&mut self, event: &PointerEvent) -> Option<Direction> {
        let direction = self.direction(event, FLICK_DISTANCE, FLICK_RATIO);
        self.cancel();
        direction
    }

    pub fn cancel(&mut self) {
        *self = Self::default();
    }

    fn direction(&self, event: &PointerEvent, distance: f64, ratio: f64) -> Option<Direction> {
        let (_, (start_x, start_y)) = self.start.filter(|(id, _)| *id == event.pointer_id())?;
        let (x, y) = place(event);
        let (across, down) = (x - start_x, y - start_y);
        if across.abs() >= distance.max(down.abs() * ratio) {
            Some(if across > 0.0 {
                Direction::Right
            } else {
                Direction::Left
            })
        } else if down.abs() >= distance.max(across.abs() * ratio) {
            Some(if down > 0.0 {
                Direction::Down
            } else {
                Direction::Up
            })
        } else {
            None
        }
    }
}

/// The second half of a double tap was aimed at the same thing as the first. If something else is
/// there by then, it has only just appeared, and the player has not chosen it.
#[derive(Default)]
pub(crate) struct Taps {
    last: Option<(Element, Place, f64)>,
    is_touch: bool,
    has_swiped: bool,
}

impl Taps {
    pub fn press(&mut self, event: &PointerEvent) {
        self.is_touch = event.pointer_type() == "touch";
        self.has_swiped = false;
    }

    /// A mouse clicks at the end of a drag.
    pub fn note_swipe(&mut self) {
        self.has_swiped = true;
    }

    pub fn is_stray(&mut self, click: &MouseEvent) -> bool {
        if std::mem::take(&mut self.has_swiped) && click.detail() > 0 {
            return true;
        }
        let (target, (x, y)) = (closest(click, "button"), place(click));
        let is_stray = self
            .last
            .as_ref()
            .is_some_and(|(first, (first_x, first_y), time)| {
                // Safari counts no taps, so on a touch screen their time and place decide.
                let is_quick = click.time_stamp() - time < DOUBLE_TAP_MS
                    && (x - first_x).hypot(y - first_y) < DOUBLE_TAP_DISTANCE;
                let is_second =
                    click.detail() == 2 || (self.is_touch && click.detail() > 0 && is_quick);
                is_second && target.as_ref() != Some(first)
            });
        self.last = target
            .filter(|_| !is_stray)
            .map(|target| (target, (x, y), click.time_stamp()));
        is_stray
    }
}
