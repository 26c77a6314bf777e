//! What can be seen on the board about why one move is worse than another, and the habits that
//! avoid it.

use game2048_rules::engine::{Board, Spawn};

use super::shapes;

/// With more tiles of a size than this, marks would not show which one is meant.
const MOST_MARKED: usize = 2;

/// What the board shows about why a move is worse than another. Tiles are exponents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Fact {
    /// The exact chances, in percent, that the game ends within three moves of the safest play.
    /// Only a certainty is 0 or 100.
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    Risk {
        /// The chance after the played move.
        played: u8,
        /// The chance after the better move.
        better: u8,
    },
    /// The top tile left its corner.
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    Corner {
        /// The top tile.
        tile: u8,
        /// The corner.
        cell: u8,
        /// The new tile, if it landed there.
        intruder: Option<u8>,
    },
    /// A big tile left an edge cell, in line with the top tile, empty behind it.
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    Gap {
        /// The big tile.
        tile: u8,
        /// The cell that it left.
        cell: u8,
        /// The new tile, if it landed there.
        intruder: Option<u8>,
    },
    /// Two big tiles could have merged, and did not.
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    MissedMerge {
        /// The exponent of the two equal tiles.
        tile: u8,
    },
    /// The empty cells that each move leaves, before the new tile.
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    Crowded {
        /// The empty cells after the played move.
        played: u8,
        /// The empty cells after the better move.
        better: u8,
    },
    /// The exact chances, in percent, that every next move pulls the top tile out of its corner.
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    Stuck {
        /// The top tile.
        tile: u8,
        /// The chance after the played move.
        played: u8,
        /// The chance after the better move.
        better: u8,
    },
    /// The edge that holds the top tile has an empty cell, where the better move has it full.
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    OpenRow {
        /// The top tile.
        tile: u8,
        /// How many moves later the player had no move that kept it in its corner, if that came.
        forced_after: Option<u8>,
    },
    /// The better move leaves a pair, and beside it each next larger tile in turn.
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    Chain {
        /// The exponent of the pair.
        from: u8,
        /// The tile that they all add up to.
        to: u8,
    },
    /// Two big tiles are side by side only after the better move. They are equal, or else next in size
    /// and were side by side before.
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    Apart {
        /// The larger of the two tiles.
        larger: u8,
        /// The smaller of the two tiles, or an equal one.
        smaller: u8,
    },
    /// A small tile has only much larger ones around it.
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    Trapped {
        /// The small tile.
        tile: u8,
        /// The cell in which the move leaves the tile.
        cell: u8,
    },
    /// The better move brings the top tile into a corner.
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    CornerMissed {
        /// The top tile.
        tile: u8,
    },
    /// The top tile is away from every edge, where the better move has it on one.
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    Middle {
        /// The top tile.
        tile: u8,
    },
    /// The pairs that a next move could merge, across or down, without the new tile.
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    FewerPairs {
        /// The pairs after the played move.
        played: u8,
        /// The pairs after the better move.
        better: u8,
    },
}

/// What a player can do to avoid one kind of [`Fact`].
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Habit {
    /// On a nearly full board, check where the next tile can land.
    CheckDanger,
    /// Keep the top tile in its corner.
    KeepCorner,
    /// Keep the row of big tiles full.
    FillRow,
    /// Merge big tiles while they are in line.
    MergeBigTiles,
    /// When space is short, merge as much as possible.
    MakeRoom,
    /// Keep big tiles beside the next in size, and small ones out from among them.
    KeepOrder,
}

impl Habit {
    /// Every habit, in the order in which they are best learnt.
    #[doc(hidden)]
    pub const ALL: [Self; 6] = [
        Self::KeepCorner,
        Self::FillRow,
        Self::MergeBigTiles,
        Self::KeepOrder,
        Self::MakeRoom,
        Self::CheckDanger,
    ];

    /// The name of its lesson: `corner`, `row`, `chain`, `order`, `room` or `trouble`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::KeepCorner => "corner",
            Self::FillRow => "row",
            Self::MergeBigTiles => "chain",
            Self::KeepOrder => "order",
            Self::MakeRoom => "room",
            Self::CheckDanger => "trouble",
        }
    }
}

impl Fact {
    /// The cells of the tiles that the fact names, on the board before the move.
    #[doc(hidden)]
    pub fn cells(self, board: &Board) -> Vec<usize> {
        let sizes = self
            .tiles()
            .into_iter()
            .map(|tile| shapes::cells_of(board, tile).collect::<Vec<_>>());
        sizes
            .filter(|cells| cells.len() <= MOST_MARKED)
            .flatten()
            .collect()
    }

    fn tiles(self) -> Vec<u8> {
        match self {
            Self::Corner { tile, .. }
            | Self::Gap { tile, .. }
            | Self::MissedMerge { tile }
            | Self::Stuck { tile, .. }
            | Self::OpenRow { tile, .. }
            | Self::Trapped { tile, .. }
            | Self::CornerMissed { tile }
            | Self::Middle { tile } => vec![tile],
            Self::Chain { from, to } => (from..to).collect(),
            Self::Apart { larger, smaller } => vec![larger, smaller],
            Self::Risk { .. } | Self::Crowded { .. } | Self::FewerPairs { .. } => Vec::new(),
        }
    }

    /// The habit that avoids it.
    pub fn habit(self) -> Habit {
        match self {
            Self::Risk { .. } => Habit::CheckDanger,
            Self::Corner { .. } | Self::CornerMissed { .. } | Self::Middle { .. } => {
                Habit::KeepCorner
            }
            Self::Gap { .. } | Self::Stuck { .. } | Self::OpenRow { .. } => Habit::FillRow,
            Self::Apart { larger, smaller } if larger == smaller => Habit::MergeBigTiles,
            Self::MissedMerge { .. } | Self::Chain { .. } => Habit::MergeBigTiles,
            Self::Apart { .. } | Self::Trapped { .. } => Habit::KeepOrder,
            Self::Crowded { .. } | Self::FewerPairs { .. } => Habit::MakeRoom,
        }
    }

    /// Notes a spawn that landed in the very cell that the move gave up.
    pub(crate) fn followed_by(mut self, spawn: Spawn) -> Self {
        if let Self::Corner { cell, intruder, .. } | Self::Gap { cell, intruder, .. } = &mut self {
            *intruder = (*cell == spawn.cell).then_some(spawn.exponent);
        }
        self
    }
}
