//! Orders in which players keep their large tiles.

use game2048_solver::solver::{bitboard::Bits, formation::SNAKE_CELLS};
use rand::{Rng, RngExt, seq::SliceRandom};

/// The cells of the tiles, from the largest down.
pub type Arrangement = [usize; 7];

/// A snake, and a block that is three cells wide.
const USUAL: [Arrangement; 2] = [SNAKE_CELLS, [0, 1, 2, 6, 5, 4, 8]];
/// What people play besides: rows from the same side, and other blocks.
const OTHERS: [Arrangement; 8] = [
    [0, 1, 2, 3, 4, 5, 6],
    [0, 1, 2, 6, 5, 4, 3],
    [0, 1, 2, 4, 5, 6, 8],
    [0, 1, 2, 4, 5, 6, 3],
    [0, 4, 5, 1, 2, 6, 8],
    [0, 4, 5, 1, 2, 6, 3],
    [0, 1, 4, 5, 2, 6, 8],
    [0, 1, 4, 2, 5, 6, 8],
];

pub fn usual(random: &mut impl Rng) -> Arrangement {
    USUAL[random.random_range(0..USUAL.len())]
}

/// One of the other orders, at times with two tiles swapped, or in no order at all.
pub fn unusual(random: &mut impl Rng) -> Arrangement {
    let mut arrangement = OTHERS[random.random_range(0..OTHERS.len())];
    match random.random_range(0..4) {
        0 => arrangement.shuffle(random),
        1 => {
            let second = random.random_range(1..arrangement.len());
            arrangement.swap(second - 1, second);
        }
        _ => {}
    }
    arrangement
}

/// The tiles that add up to `sum`.
pub fn lay_out(sum: u64, arrangement: Arrangement) -> Bits {
    let exponents = (1..16).rev().filter(|exponent| sum >> exponent & 1 == 1);
    let placed = exponents.zip(arrangement);
    placed.fold(0, |bits, (exponent, cell)| bits | exponent << (4 * cell))
}
