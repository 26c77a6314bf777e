//! Two fingers on a trackpad, as one move for each gesture.

use game2048_rules::engine::Direction;

use super::pointer::direction;

/// A gesture is over once it has sent nothing for this long.
const PAUSE_MS: f64 = 150.0;
const DISTANCE: f64 = 30.0;
const RATIO: f64 = 1.5;
/// A mouse's wheel begins with a whole notch, of this many pixels or more.
const NOTCH: f64 = 50.0;
/// A gesture coasts on after the fingers lift. Once it has slowed to this many pixels a step, any push is a new one.
const COASTING: f64 = 4.0;
const PUSH: f64 = 10.0;

#[derive(Default)]
pub(crate) struct Trackpad {
    last_at: f64,
    /// How far the gesture has gone, until it has made its move.
    movement: Option<(f64, f64)>,
    /// The slowest step since the fastest one.
    slowest: f64,
    fastest: f64,
}

impl Trackpad {
    /// Takes the pixels by which a wheel event would scroll. The tiles go the way that the page would.
    pub fn scroll(&mut self, across: f64, down: f64, at: f64) -> Option<Direction> {
        let step = across.abs().max(down.abs());
        let is_pushed_again = self.slowest <= COASTING && self.fastest >= PUSH && step >= PUSH;
        if at - self.last_at > PAUSE_MS || is_pushed_again {
            let is_wheel = step >= NOTCH && across == 0.0 && !is_pushed_again;
            (self.movement, self.fastest) = ((!is_wheel).then_some((0.0, 0.0)), 0.0);
        }
        self.slowest = if step >= self.fastest {
            step
        } else {
            self.slowest.min(step)
        };
        (self.last_at, self.fastest) = (at, self.fastest.max(step));
        let (x, y) = self.movement?;
        let movement = (x - across, y - down);
        let direction = direction(movement, DISTANCE, RATIO);
        self.movement = direction.is_none().then_some(movement);
        direction
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::{Direction::*, *};

    const FLICK: [f64; 12] = [
        2.0, 9.0, 30.0, 70.0, 55.0, 58.0, 30.0, 16.0, 9.0, 5.0, 3.0, 2.0,
    ];

    fn moves(gestures: &[(f64, Vec<(f64, f64)>)]) -> Vec<Direction> {
        let mut trackpad = Trackpad::default();
        let steps = gestures.iter().flat_map(|(start, steps)| {
            steps
                .iter()
                .zip(0..)
                .map(move |(&step, frame)| (step, start + 16.0 * f64::from(frame)))
        });
        steps
            .filter_map(|((across, down), at)| trackpad.scroll(across, down, at))
            .collect()
    }

    #[test]
    fn each_gesture_is_one_move_even_if_the_last_is_still_coasting() {
        let (left, down) = (
            FLICK.map(|step| (step, 0.0)).to_vec(),
            FLICK.map(|step| (1.0, -step)).to_vec(),
        );
        assert_eq!(
            moves(&[(1000.0, left.clone()), (1200.0, down), (2000.0, left)]),
            [Left, Down, Left]
        );
    }

    #[test]
    fn a_mouse_wheel_and_a_nudge_move_nothing() {
        assert_eq!(
            moves(&[
                (1000.0, vec![(0.0, 100.0); 5]),
                (2000.0, vec![(3.0, 0.0); 4])
            ]),
            []
        );
    }
}
