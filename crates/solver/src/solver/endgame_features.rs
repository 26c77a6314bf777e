//! What the endgame network reads from a 4x4 position. Each feature picks one row of its first layer.
//!
//! Tiles from 1024 up are walls. What is hard is to build the next 1024 in the room that they leave,
//! and that hardly depends on their values. So the tuples of four cells read all walls alike, and what is
//! learnt under 8192 also serves under 16384. Pairs of cells are read with their true tiles, which
//! tells whether the walls are in order. The tile sum tells how near the next merges are.

use std::ops::Range;

use super::bitboard::{Bits, HIGHEST_ROOT, LOW_BITS, cells, symmetries};

/// The exponent of the smallest wall.
pub const WALL: u8 = 10;
/// What a tuple tells apart in a cell: empty, 2 to 512, or a wall.
const KINDS: usize = WALL as usize + 1;
/// The board's rows, its columns, and its squares of four cells.
#[rustfmt::skip]
const TUPLES: [[usize; 4]; 17] = [
    [0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11], [12, 13, 14, 15],
    [0, 4, 8, 12], [1, 5, 9, 13], [2, 6, 10, 14], [3, 7, 11, 15],
    [0, 1, 4, 5], [1, 2, 5, 6], [2, 3, 6, 7],
    [4, 5, 8, 9], [5, 6, 9, 10], [6, 7, 10, 11],
    [8, 9, 12, 13], [9, 10, 13, 14], [10, 11, 14, 15],
];
const PAIRS: usize = 8;
/// The tile sum is read twice: by what it has over a multiple of 1024, and in steps of 256.
pub(super) const FEATURES: usize = TUPLES.len() + PAIRS + 2;

const TUPLE_ROWS: Range<usize> = 0..TUPLES.len() * KINDS.pow(4);
pub const PAIR_ROWS: Range<usize> = TUPLE_ROWS.end..TUPLE_ROWS.end + PAIRS * 256;
const FINE_SUM_ROWS: Range<usize> = PAIR_ROWS.end..PAIR_ROWS.end + 512;
const COARSE_SUM_ROWS: Range<usize> = FINE_SUM_ROWS.end..FINE_SUM_ROWS.end + 256;
pub const ROWS: usize = COARSE_SUM_ROWS.end;

/// The rows for a position after a slide.
#[inline(always)]
pub fn features(after: Bits) -> [usize; FEATURES] {
    // Of the eight symmetries, the largest as a number is read. It has the largest corner tile in the last cell.
    let view = symmetries(after).into_iter().fold(0, Bits::max);
    // A 32768 that a search makes is read as 16384, as it is once that board is packed.
    let tiles = cells(view).map(|tile| usize::from(tile.min(HIGHEST_ROOT)));
    let kinds = tiles.map(|tile| tile.min(KINDS - 1));
    let half_sum: usize = tiles.iter().map(|tile| (1 << tile) / 2).sum();

    let mut rows = [0; FEATURES];
    for (tuple, cells) in TUPLES.iter().enumerate() {
        let digits = cells.iter().map(|&cell| kinds[cell]);
        rows[tuple] = digits.fold(tuple, |row, digit| row * KINDS + digit);
    }
    for pair in 0..PAIRS {
        rows[TUPLES.len() + pair] =
            PAIR_ROWS.start + 256 * pair + 16 * tiles[2 * pair] + tiles[2 * pair + 1];
    }
    rows[FEATURES - 2] = FINE_SUM_ROWS.start + half_sum % 512;
    rows[FEATURES - 1] = COARSE_SUM_ROWS.start + (half_sum / 128).min(255);
    rows
}

/// The position with only its walls.
pub fn walls(bits: Bits) -> Bits {
    // A nibble is 10 or more if it has its 8 bit, and its 4 or its 2.
    let is_wall = bits >> 3 & (bits >> 2 | bits >> 1) & LOW_BITS;
    bits & (is_wall * 15)
}
