//! Swipes with a finger or a mouse, and double taps.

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

/// Two fingers that land further apart in time than this are no pinch.
const PINCH_MS: f64 = 250.0;
/// A finger rests if it has moved less than the first of these while the other has moved the second.
const RESTING_DISTANCE: f64 = 2.0;
const ALONE_DISTANCE: f64 = 4.0;

const DOUBLE_TAP_MS: f64 = 350.0;
const DOUBLE_TAP_DISTANCE: f64 = 24.0;

type Place = (f64, f64);

fn place(event: &MouseEvent) -> Place {
    (event.client_x().into(), event.client_y().into())
}

/// The direction of a movement that has gone at least `distance` along one axis, and `ratio` times as far as along the other.
pub(super) fn direction((across, down): Place, distance: f64, ratio: f64) -> Option<Direction> {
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

/// A pointer that is down.
struct Press {
    id: i32,
    at: f64,
    start: Place,
    /// How far it has been from there.
    reach: f64,
    can_move_tiles: bool,
}

/// Whether two fingers are a pinch.
#[derive(Clone, Copy, Default, PartialEq)]
enum Pinch {
    #[default]
    No,
    /// They have landed together, and it is a pinch if both move.
    Maybe,
    Yes,
}

/// Each finger swipes by itself, so one can rest on the screen, and two thumbs can overlap. A swipe fires as soon as its
/// direction is clear, and once for each touch.
#[derive(Default)]
pub(crate) struct Swipes {
    presses: Vec<Press>,
    pinch: Pinch,
    /// The touches are the game's, so the browser must not take them for a fling or a pinch.
    pub is_claimed: bool,
}

impl Swipes {
    pub fn press(&mut self, event: &PointerEvent) {
        if event.is_primary() {
            *self = Self::default();
        }
        let is_control = is_within(
            event,
            "button, a, input, textarea, label, dialog, .pane, .notice",
        );
        // Outside the board, a frame leaves a drag to its host's page.
        let can_move_tiles =
            event.button() == 0 && !is_control && (!is_framed() || is_within(event, ".board"));
        let at = event.time_stamp();
        if let Some(other) = self.presses.last().filter(|_| !self.is_claimed) {
            if !can_move_tiles || is_within(event, "[data-zoomed]") {
                self.pinch = Pinch::Yes;
            } else if at - other.at < PINCH_MS {
                self.pinch = Pinch::Maybe;
            } else {
                self.is_claimed = true;
            }
        }
        self.presses.push(Press {
            id: event.pointer_id(),
            at,
            start: place(event),
            reach: 0.0,
            can_move_tiles,
        });
    }

    pub fn drag(&mut self, event: &PointerEvent) -> Option<Direction> {
        self.follow(event, CLEAR_DISTANCE, CLEAR_RATIO)
    }

    pub fn release(&mut self, event: &PointerEvent) -> Option<Direction> {
        let direction = self.follow(event, FLICK_DISTANCE, FLICK_RATIO);
        self.cancel(event);
        direction
    }

    pub fn cancel(&mut self, event: &PointerEvent) {
        self.presses.retain(|press| press.id != event.pointer_id());
    }

    fn follow(&mut self, event: &PointerEvent, distance: f64, ratio: f64) -> Option<Direction> {
        let (id, (x, y)) = (event.pointer_id(), place(event));
        let has_other_moved = self
            .presses
            .iter()
            .any(|other| other.id != id && other.reach >= RESTING_DISTANCE);
        let press = self.presses.iter_mut().find(|press| press.id == id)?;
        let movement = (x - press.start.0, y - press.start.1);
        press.reach = press.reach.max(movement.0.abs()).max(movement.1.abs());
        if self.pinch == Pinch::Maybe && has_other_moved && press.reach >= RESTING_DISTANCE {
            (self.pinch, self.is_claimed) = (Pinch::Yes, false);
        }
        if !press.can_move_tiles || self.pinch == Pinch::Yes {
            return None;
        }
        self.is_claimed |= press.reach
            >= if self.pinch == Pinch::Maybe {
                ALONE_DISTANCE
            } else {
                FLICK_DISTANCE
            };
        let direction = direction(movement, distance, ratio)?;
        (press.can_move_tiles, self.pinch) = (false, Pinch::No);
        Some(direction)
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

    /// A mouse clicks at the end of a drag, which is no tap. A tap after a swipe is never the second of two.
    pub fn note_swipe(&mut self) {
        (self.has_swiped, self.last) = (!self.is_touch, None);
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
