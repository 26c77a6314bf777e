//! The solver's data, cut into pieces that a page downloads when a position first needs them.

use game2048_rules::{
    engine::{Board, Size},
    sorting::sort_by_rank,
};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    network::{self, Parts},
    oblong, square,
};

/// The exponent of 4096, from which the large network of points takes over.
pub const POINTS_TILE: u8 = 12;
/// The exponent of 8192, from which the endgame network takes over.
pub const ENDGAME_TILE: u8 = 13;
/// A piece is fetched ahead by this much tile sum, which is about 230 moves.
const LEAD: u64 = 512;
/// The early network goes on past 4096, so that the next piece can be fetched ahead without cost to a
/// game that ends below that tile.
pub const EARLY_TILE_SUM: u64 = (1 << POINTS_TILE) + LEAD;

/// One download of trained weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub enum Piece {
    /// The small network of points for 4x4.
    Early,
    /// The large network of points for 4x4.
    Points,
    /// The endgame network for 4x4.
    Endgame,
    /// The network for 3x3.
    ThreeByThree,
    /// The network for 3x4 and 4x3.
    ThreeByFour,
}

impl Piece {
    /// The piece that a game on this board starts with, if it has any.
    pub fn first_for(size: Size) -> Option<Self> {
        match (size.rows(), size.cols()) {
            (3, 3) => Some(Self::ThreeByThree),
            (3, 4) | (4, 3) => Some(Self::ThreeByFour),
            (4, 4) => Some(Self::Early),
            _ => None,
        }
    }

    /// The pieces that the solver reads to rate `board`. No other piece changes its answer.
    pub fn needed_for(board: &Board) -> &'static [Self] {
        let top = board.top_exponent();
        match Self::first_for(board.size()) {
            None => &[],
            Some(Self::ThreeByThree) => &[Self::ThreeByThree],
            Some(Self::ThreeByFour) => &[Self::ThreeByFour],
            // The network of points rates the positions that the endgame network does not know.
            _ if top >= ENDGAME_TILE => &[Self::Points, Self::Endgame],
            _ if top >= POINTS_TILE && board.tile_sum() >= EARLY_TILE_SUM => &[Self::Points],
            _ => &[Self::Early],
        }
    }

    /// The pieces for every position of a game that goes from `first` to `last`.
    pub fn needed_between(first: &Board, last: &Board) -> Vec<Self> {
        let mut pieces = [Self::needed_for(first), Self::needed_for(last)].concat();
        sort_by_rank(&mut pieces, |&piece| (piece as u64, 0));
        pieces.dedup();
        pieces
    }

    /// The later piece that play from `board` needs now, or will need shortly.
    pub fn coming_for(board: &Board) -> Option<Self> {
        let is_late = board.size() == Size::CLASSIC && board.top_exponent() >= POINTS_TILE;
        is_late.then(|| {
            if board.tile_sum() + LEAD >= 1 << ENDGAME_TILE {
                Self::Endgame
            } else {
                Self::Points
            }
        })
    }

    /// The name that the piece's file has on the site, after `network-`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Early => "early",
            Self::Points => "points",
            Self::Endgame => "endgame",
            Self::ThreeByThree => "3x3",
            Self::ThreeByFour => "3x4",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::VARIANTS
            .iter()
            .copied()
            .find(|piece| piece.name() == name)
    }

    /// The piece's file, cut from the weights that ship with the crate.
    pub fn bundled_file(self) -> Vec<u8> {
        let parts = Parts::split(network::BUNDLED).expect("the bundled network is sound");
        match self {
            Self::Early => parts.early.into(),
            Self::Points => parts.points.into(),
            Self::Endgame => parts.endgame.into(),
            Self::ThreeByThree => square::BUNDLED.into(),
            Self::ThreeByFour => oblong::BUNDLED.into(),
        }
    }
}
