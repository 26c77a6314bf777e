//! Networks in miniature for 3x3 and 3x4.
//!
//! Each table is read at one pattern of five cells, in every symmetry of the board. 3x3 has the first
//! of these patterns, and 3x4 has them all. A file is zlib over the weights in points, as
//! little-endian `i16`s.
//!
//! ```text
//! x x x .    x x x x    x x . .    . x x .
//! x x . .    x . . .    x x . .    . x x .
//! . . . .    . . . .    x . . .    . x . .
//! ```

use game2048_rules::engine::{Board, Size};

use super::{
    NetworkError,
    bitboard::{Bits, transpose},
    rules::Evaluation,
    search::larger,
    unpacking::{inflate, reserve},
};

const TABLE: usize = 1 << 20;
/// A move that looks worse than the best by more than this share is not searched deeply.
const CONTENDER_GAP: f32 = 0.1;

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Square,
    /// Three rows of four.
    Wide,
    /// 3x4 on its side, which shares its weights.
    Tall,
}

impl Shape {
    pub fn of(size: Size) -> Option<Self> {
        match (size.rows(), size.cols()) {
            (3, 3) => Some(Self::Square),
            (3, 4) => Some(Self::Wide),
            (4, 3) => Some(Self::Tall),
            _ => None,
        }
    }

    pub(super) fn bundled_file(self) -> &'static [u8] {
        match self {
            Self::Square => include_bytes!("../../../../assets/network-3x3.bin"),
            Self::Wide | Self::Tall => include_bytes!("../../../../assets/network-3x4.bin"),
        }
    }

    pub fn weights(self) -> usize {
        if self == Self::Square {
            TABLE
        } else {
            4 * TABLE
        }
    }

    /// Training never got past this tile, so nothing is known of such boards.
    pub(crate) fn highest_tile(self) -> u8 {
        if self == Self::Square { 10 } else { 12 }
    }

    /// Calls `visit` with the index of each weight of a position.
    #[inline(always)]
    pub fn for_each_feature(self, bits: Bits, mut visit: impl FnMut(usize)) {
        let corner = |view: Bits| (view as usize & 0xfff) | ((view >> 4) as usize & 0xf_f000);
        if self == Self::Square {
            return symmetries(bits).into_iter().map(corner).for_each(visit);
        }
        let wide = if self == Self::Tall {
            transpose(bits)
        } else {
            bits
        };
        let mirror = |bits: Bits| {
            bits >> 12 & 0xf_000f_000f
                | bits >> 4 & 0xf0_00f0_00f0
                | (bits & 0xf0_00f0_00f0) << 4
                | (bits & 0xf_000f_000f) << 12
        };
        let column = |view: Bits| {
            (view as usize & 0xff)
                | ((view >> 8) as usize & 0xff00)
                | ((view >> 16) as usize & 0xf_0000)
        };
        for view in [wide, mirror(wide), flipped(wide), mirror(flipped(wide))] {
            visit(corner(view));
            visit(TABLE + (view as usize & 0xf_ffff));
            visit(2 * TABLE + column(view));
            visit(3 * TABLE + column(view >> 4));
        }
    }
}

/// On 3x4 the network makes 2048 almost surely, but good players go on to 4096 far more often than it does.
pub(crate) fn is_weak_at(board: &Board) -> bool {
    matches!(Shape::of(board.size()), Some(Shape::Wide | Shape::Tall)) && board.top_exponent() >= 11
}

pub(crate) struct SmallNetwork {
    pub shape: Shape,
    weights: Vec<i16>,
}

impl SmallNetwork {
    pub fn unpack(shape: Shape, file: &[u8]) -> Result<Self, NetworkError> {
        let bytes = inflate(file, 2 * shape.weights())?;
        if bytes.len() != 2 * shape.weights() {
            return Err(NetworkError::DAMAGED);
        }
        let mut weights = reserve(shape.weights())?;
        weights.extend(bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes));
        Ok(Self { shape, weights })
    }
}

/// Three rows, from the last.
#[inline(always)]
fn flipped(bits: Bits) -> Bits {
    bits >> 32 | bits & 0xffff_0000 | (bits & 0xffff) << 32
}

/// The eight symmetries of a packed 3x3 position.
#[inline(always)]
pub fn symmetries(bits: Bits) -> [Bits; 8] {
    let mirrored = |bits: Bits| {
        bits >> 8 & 0xf_000f_000f | bits & 0xf0_00f0_00f0 | (bits & 0xf_000f_000f) << 8
    };
    let turned = transpose(bits);
    let [a, b, c, d] = [bits, mirrored(bits), turned, mirrored(turned)];
    [a, b, c, d, flipped(a), flipped(b), flipped(c), flipped(d)]
}

impl Evaluation<Bits> for SmallNetwork {
    const IN_POINTS: bool = true;

    fn contender_floor(best: f32) -> f32 {
        best * (1.0 - CONTENDER_GAP)
    }

    #[inline(always)]
    fn value(&self, &after: &Bits) -> f32 {
        let mut sum = 0;
        self.shape
            .for_each_feature(after, |index| sum += i32::from(self.weights[index]));
        larger(sum as f32, 1.0)
    }
}
