//! The shape of the network of points: which weights a 4x4 position adds up.
//!
//! There is one table for each of these patterns, and each is read in all eight symmetries of the
//! board. The five `x` cells pick a group of weights, and the `o` picks one within the group, with
//! all tiles from 512 up taken as one. A group shares a cache line, and in the file one weight
//! stands for the whole group unless a member has earned a correction.
//!
//! ```text
//! x x x x    . . . .    x x x .    . . . .
//! x o . .    x x x x    x x o .    x x x .
//! . . . .    x o . .    . . . .    x x o .
//! ```

use super::bitboard::{Bits, LOW_BITS, symmetries};

pub const TABLES: usize = 4;
/// The groups in one table.
pub const TABLE_GROUPS: usize = 1 << 20;
pub const GROUP_LEN: usize = 10;
pub const WEIGHTS: usize = TABLES * TABLE_GROUPS * GROUP_LEN;
/// The number of weights in one position's sum.
pub const FEATURES: usize = 8 * TABLES;

/// Calls `visit` with the group and the member of each weight of a position.
#[inline(always)]
pub fn for_each_feature(bits: Bits, mut visit: impl FnMut(usize, usize)) {
    // 32768 is read as 16384: play rarely gets there, and goes on from it in the same way.
    let pairs = bits & bits >> 2;
    let bits = bits - (pairs & pairs >> 1 & LOW_BITS);
    let mut read = |view: Bits| {
        let hook = |view: Bits| view as usize & 0xf_ffff;
        let block = |view: Bits| (view as usize & 0xfff) | ((view >> 4) as usize & 0xf_f000);
        let member = |cell: u32| ((view >> (4 * cell)) as usize & 15).min(GROUP_LEN - 1);
        visit(hook(view), member(5));
        visit(TABLE_GROUPS + hook(view >> 16), member(9));
        visit(2 * TABLE_GROUPS + block(view), member(6));
        visit(3 * TABLE_GROUPS + block(view >> 16), member(10));
    };
    for view in symmetries(bits) {
        read(view);
    }
}
