//! The chance of a goal tile, as it is reported for one move.

use game2048_rules::rounding::percent;

/// How likely a player of this style and strength is to make the next big tile.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Chance {
    /// The tile's exponent.
    pub goal: u8,
    /// The chance before the move, from 0 to 1, with the best move still to be had.
    pub before: f32,
    /// The chance after the played move and before its new tile, from 0 to 1.
    pub after: f32,
}

impl Chance {
    /// The [`percents`](Self::percents), if the fall is larger than the model's own error.
    #[doc(hidden)]
    pub fn fall(self) -> Option<[u8; 2]> {
        const LEAST_FALL: u8 = 5;
        Some(self.percents()).filter(|&[before, after]| before >= after + LEAST_FALL)
    }

    /// The chances before and after the move, in percent. An estimate is never shown as a certainty.
    #[doc(hidden)]
    pub fn percents(self) -> [u8; 2] {
        [self.before, self.after].map(shown_percent)
    }
}

/// A chance as a whole percentage, of which only a certainty is 0 or 100.
pub fn shown_percent(chance: f32) -> u8 {
    match chance {
        ..=0.0 => 0,
        1.0.. => 100,
        _ => percent(chance).clamp(1, 99),
    }
}
