//! The network for 3x3: one table, which is read at five cells in every symmetry of the board.
//!
//! Its file is zlib over the weights in points, as little-endian `i16`s.
//!
//! ```text
//! x x x
//! x x .
//! . . .
//! ```

use super::{
    NetworkError,
    bitboard::{Bits, flip_three_rows, mirror, transpose},
    rules::Evaluation,
    search::larger,
    tuples::block,
    unpacking::{inflate, reserve},
};

pub(super) const BUNDLED: &[u8] = include_bytes!("../../../../assets/network-3x3.bin");
pub const WEIGHTS: usize = 1 << 20;
/// Training never got past the tile with this exponent, so nothing is known of such boards.
pub(super) const HIGHEST_TILE: u8 = 10;
/// A move that looks worse than the best by more than this share is not searched deeply.
const CONTENDER_GAP: f32 = 0.1;

/// The eight symmetries of a packed 3x3 position.
#[inline(always)]
pub fn symmetries(bits: Bits) -> [Bits; 8] {
    let turned = transpose(bits);
    let [a, b, c, d] = [bits, mirror(bits) >> 4, turned, mirror(turned) >> 4];
    let [e, f, g, h] = [a, b, c, d].map(flip_three_rows);
    [a, b, c, d, e, f, g, h]
}

/// The index of each weight of a position.
#[inline(always)]
pub fn features(bits: Bits) -> [usize; 8] {
    symmetries(bits).map(block)
}

pub(crate) struct SquareNetwork(Vec<i16>);

impl SquareNetwork {
    pub fn unpack(file: &[u8]) -> Result<Self, NetworkError> {
        let bytes = inflate(file, 2 * WEIGHTS)?;
        if bytes.len() != 2 * WEIGHTS {
            return Err(NetworkError::DAMAGED);
        }
        let mut weights = reserve(WEIGHTS)?;
        weights.extend(bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes));
        Ok(Self(weights))
    }
}

impl Evaluation<Bits> for SquareNetwork {
    const IN_POINTS: bool = true;

    fn contender_floor(best: f32) -> f32 {
        best * (1.0 - CONTENDER_GAP)
    }

    #[inline(always)]
    fn value(&self, &after: &Bits) -> f32 {
        let weights = features(after).map(|index| i32::from(self.0[index]));
        larger(weights.iter().sum::<i32>() as f32, 1.0)
    }
}
