//! Whether the walls are in order.

use super::{
    bitboard::{Bits, LOW_BITS, symmetries},
    endgame_features::{WALL, walls},
};

/// What a position loses if it is not a snake. A fifth of this does not outweigh the habit of the network of points.
const DISORDER_COST: f32 = 0.1;
/// And for each step astray, so that a search sees the way back before it can see the end of it.
const STEP_COST: f32 = 0.05;
const MAX_STEPS: u8 = 8;

/// The cells of the tiles, from the largest down: along an edge, and back along the next row.
const SNAKE_CELLS: [usize; 7] = [0, 1, 2, 3, 7, 6, 5];

/// Whether the walls lie in a snake, from any corner.
fn is_snake(position: Bits) -> bool {
    let on_snake = SNAKE_CELLS
        .iter()
        .fold(0, |mask: Bits, cell| mask | 15 << (4 * cell));
    symmetries(walls(position)).into_iter().any(|view| {
        let exponents = || SNAKE_CELLS.map(|cell| view >> (4 * cell) & 15);
        view & !on_snake == 0 && exponents().is_sorted_by(|first, second| first >= second)
    })
}

/// The share of its value that a position keeps. From 8192 on, the network of points often lets its
/// largest tile leave the corner. That costs it little, but the endgame then needs the order.
#[inline(always)]
pub(super) fn tidiness(position: Bits) -> f32 {
    // A nibble is 13 or more if it has its 8 and 4 bits, and its 2 or its 1.
    let from_8192 = position >> 3 & position >> 2 & (position >> 1 | position) & LOW_BITS;
    if from_8192 == 0 || is_snake(position) {
        1.0
    } else {
        1.0 - DISORDER_COST - STEP_COST * f32::from(steps_astray(position).min(MAX_STEPS))
    }
}

/// How far the largest wall is from a corner, plus the gaps between each wall and the next.
pub fn steps_astray(position: Bits) -> u8 {
    let exponent = |cell: u8| position >> (4 * cell) & 15;
    let mut cells: [u8; 16] = std::array::from_fn(|cell| cell as u8);
    cells.sort_by_key(|&cell| std::cmp::Reverse(exponent(cell)));
    let distance = |from: u8, to: u8| (from / 4).abs_diff(to / 4) + (from % 4).abs_diff(to % 4);
    let from_corner = [0, 3, 12, 15].map(|corner| distance(corner, cells[0]));
    let pairs = cells
        .windows(2)
        .take_while(|pair| exponent(pair[1]) >= WALL.into());
    let gaps: u8 = pairs.map(|pair| distance(pair[0], pair[1]) - 1).sum();
    gaps + from_corner.into_iter().fold(u8::MAX, u8::min)
}
