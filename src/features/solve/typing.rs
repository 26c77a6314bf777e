//! Typing a tile's number, one digit at a time.

use game2048_rules::engine::{Board, tile_value};

/// After a longer pause, a digit begins a new number.
const PAUSE_MS: u64 = 1_000;
/// The largest tile that a starting position can have.
const MAX_EXPONENT: u8 = Board::MAX_START_SUM.ilog2() as u8;

/// The digits so far, which only go on in the same cell and without a pause.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Typing {
    pub number: u64,
    /// What the cell held before the first of them.
    pub replaced: u8,
    cell: usize,
    at: u64,
}

impl Typing {
    pub fn add_digit(
        before: Option<Self>,
        digit: u8,
        board: &Board,
        cell: usize,
        now: u64,
    ) -> Self {
        let before =
            before.filter(|before| before.cell == cell && now.abs_diff(before.at) <= PAUSE_MS);
        let so_far = before.map_or(0, |before| before.number);
        Self {
            number: so_far.saturating_mul(10).saturating_add(digit.into()),
            replaced: before.map_or(board.cells()[cell], |before| before.replaced),
            cell,
            at: now,
        }
    }

    /// The smallest tile that starts with them, if any does. A lone 0 is an empty cell.
    pub fn exponent(&self) -> Option<u8> {
        let digits = self.number.to_string();
        (0..=MAX_EXPONENT).find(|&exponent| tile_value(exponent).to_string().starts_with(&digits))
    }
}
