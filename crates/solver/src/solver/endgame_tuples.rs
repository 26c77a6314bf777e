//! The shape of the endgame network: which weights a crowded 4x4 position adds up.
//!
//! Tiles from 1024 up are walls. What is hard is to build the next 1024 in the room that they leave,
//! and that hardly depends on their values. So the four patterns of `tuples` read all walls alike,
//! and what is learnt under 8192 also serves under 16384 and past 32768. Each row and column is also
//! read with its true tiles, which tells whether the walls are in order.
//!
//! There is a set of weights for each stage of a snake: up to two walls, three, four, and five. One
//! more set serves a corner block throughout.

use super::{
    NetworkError,
    bitboard::{Bits, LINES, LOW_BITS, lines, transpose, unpack_line},
    unpacking::reserve,
};

/// The exponent of the smallest wall.
pub const WALL: u8 = 10;
pub const STAGES: usize = 4;
/// The set of weights for a block comes after those of the stages.
pub const BLOCK_SET: usize = STAGES;
pub const SETS: usize = STAGES + 1;
/// The most walls in the first stage.
const FEW_WALLS: u32 = 2;

/// What a pattern tells apart in a cell: empty, 2 to 512, or a wall.
const KINDS: u32 = WALL as u32 + 1;
const PATTERN_WEIGHTS: u32 = KINDS.pow(6);
const OUTER_LINES: u32 = 4 * PATTERN_WEIGHTS;
const INNER_LINES: u32 = OUTER_LINES + LINES as u32;
/// The weights of one set.
pub const WEIGHTS: usize = INNER_LINES as usize + LINES;
/// Four patterns in eight symmetries, and eight lines.
pub(crate) const FEATURES: usize = 40;

/// The weights of one position.
#[derive(Clone, Copy)]
pub struct Features {
    pub stage: usize,
    pub indices: [u32; FEATURES],
}

/// A line's share of each index. The pairs are read from its start and from its end.
#[derive(Clone, Copy)]
struct LineCodes {
    four_cells: [u16; 2],
    three_cells: [u16; 2],
    two_cells: [u16; 2],
    /// The true tiles, from whichever end gives the lower number.
    tiles: u16,
    /// The sum of the walls, in units of the smallest.
    wall_sum: u16,
}

impl LineCodes {
    fn new(line: usize) -> Self {
        let [a, b, c, d] = unpack_line(line);
        let code = |len: usize, kinds: u16| {
            [[a, b, c, d], [d, c, b, a]].map(|cells| {
                let digits = cells[..len]
                    .iter()
                    .map(|&cell| u16::from(cell).min(kinds - 1));
                digits.fold(0, |code, digit| code * kinds + digit)
            })
        };
        let [forward, backward] = code(4, 16);
        Self {
            four_cells: code(4, KINDS as u16),
            three_cells: code(3, KINDS as u16),
            two_cells: code(2, KINDS as u16),
            tiles: forward.min(backward),
            wall_sum: [a, b, c, d].iter().map(|cell| (1 << cell) >> WALL).sum(),
        }
    }
}

pub struct FeatureReader(Vec<LineCodes>);

impl FeatureReader {
    pub fn new() -> Result<Self, NetworkError> {
        let mut codes = reserve(LINES)?;
        codes.extend((0..LINES).map(LineCodes::new));
        Ok(Self(codes))
    }

    #[inline(always)]
    pub fn read(&self, after: Bits) -> Features {
        let table = &self.0[..LINES];
        let codes = |bits| lines(bits).map(|line| &table[line]);
        let ([top, second, third, bottom], cols) = (codes(after), codes(transpose(after)));
        // Equal walls are about to merge, so they count as what they will make.
        let walls =
            (top.wall_sum + second.wall_sum + third.wall_sum + bottom.wall_sum).count_ones();
        let sides = [
            [top, second, third],
            [bottom, third, second],
            [cols[0], cols[1], cols[2]],
            [cols[3], cols[2], cols[1]],
        ];
        let mut indices = [0; FEATURES];
        for (indices, side) in indices.as_chunks_mut().0.iter_mut().zip(sides) {
            *indices = side_indices(side);
        }
        Features {
            stage: stage(walls),
            indices,
        }
    }
}

#[inline(always)]
pub fn stage(walls: u32) -> usize {
    (walls.saturating_sub(FEW_WALLS) as usize).min(STAGES - 1)
}

/// The weights that are read from one side of the board, given its three nearest lines.
#[inline(always)]
fn side_indices([outer, inner, far]: [&LineCodes; 3]) -> [u32; FEATURES / 4] {
    let hook = |long: &LineCodes, short: &LineCodes, end: usize| {
        u32::from(short.two_cells[end]) * KINDS.pow(4) + u32::from(long.four_cells[end])
    };
    let block = |first: &LineCodes, second: &LineCodes, end: usize| {
        u32::from(first.three_cells[end]) * KINDS.pow(3) + u32::from(second.three_cells[end])
    };
    [
        hook(outer, inner, 0),
        hook(outer, inner, 1),
        PATTERN_WEIGHTS + hook(inner, far, 0),
        PATTERN_WEIGHTS + hook(inner, far, 1),
        2 * PATTERN_WEIGHTS + block(outer, inner, 0),
        2 * PATTERN_WEIGHTS + block(outer, inner, 1),
        3 * PATTERN_WEIGHTS + block(inner, far, 0),
        3 * PATTERN_WEIGHTS + block(inner, far, 1),
        OUTER_LINES + u32::from(outer.tiles),
        INNER_LINES + u32::from(inner.tiles),
    ]
}

/// The position with only its walls.
pub fn walls(bits: Bits) -> Bits {
    // A nibble is 10 or more if it has its 8 bit, and its 4 or its 2.
    let is_wall = bits >> 3 & (bits >> 2 | bits >> 1) & LOW_BITS;
    bits & (is_wall * 15)
}
