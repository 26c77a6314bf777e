//! Orders in which players keep their large tiles.

use game2048_solver::solver::bitboard::{Bits, cells};
use rand::{Rng, RngExt, seq::SliceRandom};

/// The exponent of the smallest tile that an arrangement places.
const SMALLEST: u8 = 6;
/// The exponent of the smallest tile that locked play keeps in place.
const SMALLEST_LOCKED: u8 = 7;

/// The cells of the tiles, from the largest down.
pub type Arrangement = [usize; 9];

/// A snake, and blocks that are three cells wide. A block is strongest with its next two tiles in the
/// column beside it, which self-play does not find by itself.
const USUAL: [Arrangement; 4] = [
    [0, 1, 2, 3, 7, 6, 5, 4, 8],
    [0, 1, 2, 4, 5, 6, 3, 7, 8],
    [0, 1, 2, 5, 4, 6, 3, 7, 8],
    [0, 1, 2, 6, 5, 4, 8, 9, 10],
];
/// What people play besides: rows from the same side, and other blocks.
const OTHERS: [Arrangement; 7] = [
    [0, 1, 2, 3, 4, 5, 6, 7, 8],
    [0, 1, 2, 6, 5, 4, 3, 7, 8],
    [0, 1, 2, 4, 5, 6, 8, 9, 10],
    [0, 4, 5, 1, 2, 6, 8, 9, 10],
    [0, 4, 5, 1, 2, 6, 3, 7, 8],
    [0, 1, 4, 5, 2, 6, 8, 9, 10],
    [0, 1, 4, 2, 5, 6, 8, 9, 10],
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

/// The tiles that add up to `sum`, without those below 64.
pub fn lay_out(sum: u64, arrangement: Arrangement) -> Bits {
    let exponents = (SMALLEST.into()..16).rev();
    let placed = exponents
        .filter(|exponent| sum >> exponent & 1 == 1)
        .zip(arrangement);
    placed.fold(0, |bits, (exponent, cell)| bits | exponent << (4 * cell))
}

/// Whether a slide moves tiles from 128 up, and neither makes nor merges one.
pub fn is_disturbed(position: Bits, after: Bits) -> bool {
    let [before, now] =
        [position, after].map(|bits| cells(bits).map(|tile| tile >= SMALLEST_LOCKED));
    let count = |cells: [bool; 16]| cells.into_iter().filter(|&is_large| is_large).count();
    before != now && count(before) == count(now)
}
