//! The network of points for 3x4, which also serves 4x3. Its file is as `points` describes.

use game2048_rules::engine::{Board, Size};

use super::{
    NetworkError, Piece,
    bitboard::{Bits, transpose},
    points::PointsNetwork,
    rules::Evaluation,
    search::larger,
    tuples::Patterns,
};

pub(super) const BUNDLED: &[u8] = include_bytes!("../../../../assets/network-3x4.bin");
/// Training never got past the tile with this exponent, so nothing is known of such boards.
pub(super) const HIGHEST_TILE: u8 = 12;
/// A move that looks worse than the best by more than this share is not searched deeply.
const CONTENDER_GAP: f32 = 0.1;

/// From 2048 on, the network knows its own formation, but not every other in which a person might reach 4096.
pub(crate) fn is_weak_at(board: &Board) -> bool {
    Piece::first_for(board.size()) == Some(Piece::ThreeByFour) && board.top_exponent() >= 11
}

pub(crate) struct OblongNetwork {
    network: PointsNetwork,
    /// Whether the board has four rows of three.
    is_tall: bool,
}

impl OblongNetwork {
    pub fn unpack(size: Size, file: &[u8]) -> Result<Self, NetworkError> {
        Ok(Self {
            network: PointsNetwork::unpack(file)?,
            is_tall: size.rows() > size.cols(),
        })
    }
}

impl Evaluation<Bits> for &OblongNetwork {
    const IN_POINTS: bool = true;

    fn contender_floor(best: f32) -> f32 {
        best * (1.0 - CONTENDER_GAP)
    }

    #[inline(always)]
    fn value(&self, &after: &Bits) -> f32 {
        let wide = if self.is_tall {
            transpose(after)
        } else {
            after
        };
        larger(self.network.points(Patterns::ThreeByFour, wide), 1.0)
    }
}
