//! A network in miniature for 3x3, small enough to be built in.
//!
//! It has one table, read at a row and the two cells under its start, in all eight symmetries. The
//! file is zlib over the weights in points, as little-endian `i16`s.

use super::{
    bitboard::{Bits, transpose},
    rules::Evaluation,
    search::larger,
};

pub const WEIGHTS: usize = 1 << 20;
/// No 3x3 game gets past 1024, so nothing is known of such boards.
pub(crate) const HIGHEST_TILE: u8 = 10;
/// A move that looks worse than the best by more than this share is not searched deeply.
const CONTENDER_GAP: f32 = 0.1;

pub(crate) struct SmallNetwork(Box<[i16; WEIGHTS]>);

impl SmallNetwork {
    pub fn bundled() -> Option<Self> {
        let bytes = miniz_oxide::inflate::decompress_to_vec_zlib(include_bytes!(
            "../../assets/network-3x3.bin"
        ))
        .ok()?;
        let weights: Box<[i16]> = bytes
            .as_chunks()
            .0
            .iter()
            .map(|&pair| i16::from_le_bytes(pair))
            .collect();
        weights.try_into().ok().map(Self)
    }
}

/// The eight symmetries of a packed 3x3 position.
#[inline(always)]
pub fn symmetries(bits: Bits) -> [Bits; 8] {
    let flipped = |bits: Bits| bits >> 32 | bits & 0xffff_0000 | (bits & 0xffff) << 32;
    let mirrored = |bits: Bits| {
        bits >> 8 & 0xf_000f_000f | bits & 0xf0_00f0_00f0 | (bits & 0xf_000f_000f) << 8
    };
    let turned = transpose(bits);
    let [a, b, c, d] = [bits, mirrored(bits), turned, mirrored(turned)];
    [a, b, c, d, flipped(a), flipped(b), flipped(c), flipped(d)]
}

#[inline(always)]
pub fn features(bits: Bits) -> [usize; 8] {
    symmetries(bits).map(|view| (view as usize & 0xfff) | ((view >> 4) as usize & 0xf_f000))
}

impl Evaluation<Bits> for SmallNetwork {
    const IN_POINTS: bool = true;

    fn contender_floor(best: f32) -> f32 {
        best * (1.0 - CONTENDER_GAP)
    }

    #[inline(always)]
    fn value(&self, &after: &Bits) -> f32 {
        larger(
            features(after)
                .iter()
                .map(|&index| i32::from(self.0[index]))
                .sum::<i32>() as f32,
            1.0,
        )
    }
}
