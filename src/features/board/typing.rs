//! Typing a tile's number, one digit at a time.

use crate::engine::{Board, tile_value};

/// After a longer pause, a digit begins a new number.
const PAUSE_MS: u64 = 1_000;
/// The largest tile that a starting position can have.
const MAX_EXPONENT: u8 = Board::MAX_START_SUM.ilog2() as u8;

/// The digits so far, which only go on in the same cell and without a pause.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Typing {
    /// The smallest tile that starts with them. A lone 0 is an empty cell.
    pub exponent: u8,
    number: u64,
    cell: usize,
    at: u64,
}

impl Typing {
    /// A digit that cannot go on from `before` stands alone. `None` if no tile starts with it either.
    pub fn add_digit(before: Option<Self>, digit: u8, cell: usize, now: u64) -> Option<Self> {
        let so_far = match before {
            Some(before) if before.cell == cell && now.abs_diff(before.at) <= PAUSE_MS => {
                before.number
            }
            _ => 0,
        };
        let reading = |number: u64| {
            let exponent = smallest_tile_starting(number)?;
            Some(Self {
                exponent,
                number,
                cell,
                at: now,
            })
        };
        reading(so_far * 10 + u64::from(digit)).or_else(|| reading(digit.into()))
    }
}

fn smallest_tile_starting(number: u64) -> Option<u8> {
    let digits = number.to_string();
    (0..=MAX_EXPONENT).find(|&exponent| tile_value(exponent).to_string().starts_with(&digits))
}
