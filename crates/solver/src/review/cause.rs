//! The story of a lost game, as one value. `diagnosis.rs` finds it.

use game2048_rules::engine::{Board, Direction};

use super::Habit;

/// What ended a game. Tiles are exponents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Fault {
    /// The top tile left its corner, and never settled in one again.
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    CornerLeft {
        /// The top tile as it left.
        tile: u8,
    },
    /// The top tile was made away from the corners, or was seldom in one.
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    NoCorner {
        /// The top tile.
        tile: u8,
    },
    /// The second largest tile stayed off the edges that meet at the top tile.
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    RowBroken {
        /// The second largest tile.
        tile: u8,
        /// The top tile.
        top: u8,
    },
    /// A small tile stayed boxed in by much larger ones.
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    Buried {
        /// The small tile.
        tile: u8,
    },
    /// Two equal big tiles stayed apart.
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    Apart {
        /// The exponent of the two equal tiles.
        tile: u8,
    },
    /// The board stayed nearly full.
    Crowded,
    /// A mistake or a blunder came shortly before the end.
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    Blunder {
        /// What would have avoided it.
        habit: Habit,
        /// The move's [cost](super::Verdict::cost), in percent.
        cost: u8,
    },
    /// The last moves were sound, and the game would most often have outlasted them.
    Luck,
    /// The review cannot tell.
    Unclear,
}

/// What the boards of the game show of a [`Fault`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Evidence {
    /// The fault was on the board after `moves` of the game's last `of` moves.
    Lasted { moves: usize, of: usize, role: Role },
    /// The top tile was in a corner after this many moves in ten. The story's move is an example.
    Cornered { tenths: u8 },
    /// The game was over this many moves after the story's.
    Ended { moves_later: usize },
    /// After the story's move, the safest play had this exact chance of lasting longer than the game did.
    Odds { percent: u8 },
    /// None of this many moves before the end was a mistake.
    NoMistake { moves: usize },
}

/// What the story's move has to do with a fault that lasted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Role {
    /// The move brought the fault, and the better move would not have.
    Began,
    /// The move left the fault on the board, and the better move would not have.
    Example,
    /// The move was a mistake that came shortly before the fault.
    Preceded,
}

/// Why a game ended, told by one of its moves.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Cause {
    /// What went wrong.
    pub fault: Fault,
    /// The number of the move after which the fault showed: `from`, or one soon after it.
    pub began: usize,
    /// The number of the move that the story is about. Unless the fault is luck or unclear, there was a better one.
    pub from: usize,
    /// The cells of the tiles that the fault is about, after the move `began`.
    pub cells: Vec<usize>,
    /// The position before the move `from`.
    #[doc(hidden)]
    pub board: Board,
    /// The cells of `board` whose tiles the story is about.
    #[doc(hidden)]
    pub named: Vec<usize>,
    #[doc(hidden)]
    pub played: Direction,
    #[doc(hidden)]
    pub better: Option<Direction>,
    #[doc(hidden)]
    pub evidence: Evidence,
}

impl Cause {
    /// The habit that would have avoided the fault. `None` if that is luck, or unclear.
    pub fn habit(&self) -> Option<Habit> {
        Some(match self.fault {
            Fault::CornerLeft { .. } | Fault::NoCorner { .. } => Habit::KeepCorner,
            Fault::RowBroken { .. } => Habit::FillRow,
            Fault::Buried { .. } => Habit::KeepOrder,
            Fault::Apart { .. } => Habit::MergeBigTiles,
            Fault::Crowded => Habit::MakeRoom,
            Fault::Blunder { habit, .. } => habit,
            Fault::Luck | Fault::Unclear => return None,
        })
    }
}
