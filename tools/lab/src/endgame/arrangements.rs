//! Orders in which players keep their large tiles, and what training charges for each.

use game2048_solver::solver::{
    bitboard::{Bits, symmetries, top},
    endgame_tuples::walls,
    formation::{BLOCK_CELLS, CORNER_BLOCK, SNAKE_CELLS, is_snake},
};

/// The cells of the tiles, from the largest down.
pub type Arrangement = [usize; 7];

/// What people play besides the two usual orders: rows from the same side, and other blocks.
pub const OTHERS: [Arrangement; 8] = [
    [0, 1, 2, 3, 4, 5, 6],
    [0, 1, 2, 6, 5, 4, 3],
    [0, 1, 2, 4, 5, 6, 8],
    [0, 1, 2, 4, 5, 6, 3],
    [0, 4, 5, 1, 2, 6, 8],
    [0, 4, 5, 1, 2, 6, 3],
    [0, 1, 4, 5, 2, 6, 8],
    [0, 1, 4, 2, 5, 6, 8],
];

/// Walls out of their formation do most of their harm beyond the horizon. So this risk is charged
/// for each such move.
const DISORDER_RISK: f32 = 0.001;

#[derive(Clone, Copy, PartialEq)]
pub enum Formation {
    Snake,
    Block,
}

impl Formation {
    pub fn usual_order(self) -> Arrangement {
        match self {
            Self::Snake => SNAKE_CELLS,
            Self::Block => BLOCK_CELLS,
        }
    }

    /// A block may be in any order under its largest tile. What that costs is learnt from play.
    pub fn holds(self, position: Bits) -> bool {
        let is_block = |view: Bits| view & !CORNER_BLOCK == 0 && view & 15 == Bits::from(top(view));
        match self {
            Self::Snake => is_snake(position),
            Self::Block => symmetries(walls(position)).into_iter().any(is_block),
        }
    }

    pub fn charge(self, position: Bits) -> f32 {
        if self.holds(position) {
            0.0
        } else {
            DISORDER_RISK
        }
    }
}

/// The tiles that add up to `sum`.
pub fn lay_out(sum: u32, arrangement: Arrangement) -> Bits {
    let exponents = (1..16).rev().filter(|exponent| sum >> exponent & 1 == 1);
    let placed = exponents.zip(arrangement);
    placed.fold(0, |bits, (exponent, cell)| bits | exponent << (4 * cell))
}
