//! Orders in which players keep their large tiles.

use game2048::solver::bitboard::Bits;

/// The cells of the tiles, from the largest down.
pub type Arrangement = [usize; 7];

/// What people play besides the snake: rows that start from the same side, and blocks in the corner.
pub const OTHERS: [Arrangement; 6] = [
    [0, 1, 2, 3, 4, 5, 6],
    [0, 1, 2, 6, 5, 4, 8],
    [0, 1, 2, 4, 5, 6, 3],
    [0, 1, 4, 5, 2, 6, 3],
    [0, 1, 5, 4, 2, 6, 3],
    [0, 1, 4, 2, 5, 6, 3],
];

/// The tiles that add up to `sum`.
pub fn lay_out(sum: u32, arrangement: Arrangement) -> Bits {
    let exponents = (1..16).rev().filter(|exponent| sum >> exponent & 1 == 1);
    let placed = exponents.zip(arrangement);
    placed.fold(0, |bits, (exponent, cell)| bits | exponent << (4 * cell))
}
