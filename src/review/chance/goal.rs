//! The chance of a goal tile, as it is reported for one move.

use crate::rounding::percent;

/// How likely a player of this style and strength is to make the next big tile.
#[derive(Clone, Copy, Debug, PartialEq)]
// Only the app serialises it, so the library promises no layout.
#[cfg_attr(
    any(feature = "app", feature = "worker", test),
    derive(serde::Serialize, serde::Deserialize)
)]
#[non_exhaustive]
pub struct Chance {
    /// The tile's exponent.
    pub goal: u8,
    /// From 0 to 1, with the best move still to be had.
    pub before: f32,
    /// From 0 to 1, after the played move and before its new tile.
    pub after: f32,
}

impl Chance {
    /// Before and after, in percent. An estimate is never shown as a certainty.
    #[doc(hidden)]
    pub fn percents(self) -> [u8; 2] {
        [self.before, self.after].map(shown_percent)
    }
}

/// Only a certainty is 0 or 100.
pub(crate) fn shown_percent(chance: f32) -> u8 {
    match chance {
        ..=0.0 => 0,
        1.0.. => 100,
        _ => percent(chance).clamp(1, 99),
    }
}
