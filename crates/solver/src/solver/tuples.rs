//! The shape of a network of points: which weights a position adds up.
//!
//! There is one table for each of four patterns, and each is read in every symmetry of the board.
//! The five `x` cells pick a group of weights, and the `o` picks one within the group, with
//! all tiles from 512 up taken as one. A group shares a cache line, and in the file one weight
//! stands for the whole group unless a member has earned a correction.
//!
//! ```text
//! 4x4:  x x x x    . . . .    x x x .    . . . .
//!       x o . .    x x x x    x x o .    x x x .
//!       . . . .    x o . .    . . . .    x x o .
//!
//! 3x4:  x x x x    x x x .    x x . .    . x x .
//!       x o . .    x x o .    x x . .    . x x .
//!       . . . .    . . . .    x o . .    . x o .
//! ```

use super::bitboard::{Bits, LOW_BITS, flip_three_rows, mirror, symmetries};

pub const TABLES: usize = 4;
/// The groups in one table.
pub const TABLE_GROUPS: usize = 1 << 20;
pub const GROUP_LEN: usize = 10;
pub const WEIGHTS: usize = TABLES * TABLE_GROUPS * GROUP_LEN;

/// The board whose patterns a network reads.
#[derive(Clone, Copy)]
pub enum Patterns {
    FourByFour,
    /// Three rows of four.
    ThreeByFour,
}

impl Patterns {
    /// The number of weights in one position's sum.
    pub const fn features(self) -> usize {
        match self {
            Self::FourByFour => 8 * TABLES,
            Self::ThreeByFour => 4 * TABLES,
        }
    }

    /// Calls `visit` with the group and the member of each weight of a position.
    #[inline(always)]
    pub fn for_each_feature(self, bits: Bits, mut visit: impl FnMut(usize, usize)) {
        let hook = |view: Bits| view as usize & 0xf_ffff;
        let columns = |view: Bits| {
            (view as usize & 0xff)
                | ((view >> 8) as usize & 0xff00)
                | ((view >> 16) as usize & 0xf_0000)
        };
        let member =
            |view: Bits, cell: u32| ((view >> (4 * cell)) as usize & 15).min(GROUP_LEN - 1);
        match self {
            Self::FourByFour => {
                // 32768 is read as 16384: play rarely gets there, and goes on from it in the same way.
                let pairs = bits & bits >> 2;
                for view in symmetries(bits - (pairs & pairs >> 1 & LOW_BITS)) {
                    visit(hook(view), member(view, 5));
                    visit(TABLE_GROUPS + hook(view >> 16), member(view, 9));
                    visit(2 * TABLE_GROUPS + block(view), member(view, 6));
                    visit(3 * TABLE_GROUPS + block(view >> 16), member(view, 10));
                }
            }
            Self::ThreeByFour => {
                let flipped = flip_three_rows(bits);
                for view in [bits, mirror(bits), flipped, mirror(flipped)] {
                    visit(hook(view), member(view, 5));
                    visit(TABLE_GROUPS + block(view), member(view, 6));
                    visit(2 * TABLE_GROUPS + columns(view), member(view, 9));
                    visit(3 * TABLE_GROUPS + columns(view >> 4), member(view, 10));
                }
            }
        }
    }
}

/// The first three cells of the first row and the first two of the second, as one index.
#[inline(always)]
pub(super) fn block(view: Bits) -> usize {
    (view as usize & 0xfff) | ((view >> 4) as usize & 0xf_f000)
}
