//! What is known of a game without replaying its moves.

use serde::{Deserialize, Serialize};

use super::Category;
use crate::{engine::Board, record::Start};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Source {
    Fresh,
    /// Days since 1970.
    Daily(u32),
    Seed,
    /// A set position, or a place in one of the player's own games.
    Board,
    /// Someone's replay, opened from a link or a file.
    Replay,
    /// Play that went on from such a replay. Its points are not all the player's, so it sets no best.
    Borrowed,
}

impl Source {
    pub fn is_own(self) -> bool {
        !matches!(self, Self::Replay | Self::Borrowed)
    }

    /// Whether the player built every tile, so that the result says something about their play.
    pub fn is_from_scratch(self) -> bool {
        matches!(self, Self::Fresh | Self::Daily(_) | Self::Seed)
    }
}

/// Where a game stands with the overlay for making 2048.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Win {
    Ahead,
    Showing,
    Seen,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Outcome {
    pub score: u64,
    pub moves: usize,
    /// The exponent of the highest tile.
    pub top: u8,
}

impl Outcome {
    pub(super) fn has_begun(&self) -> bool {
        self.moves > 0 || self.score > 0
    }
}

/// All that a game has besides its moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GameInfo {
    /// The game's identity, the same across undo, devices and backups.
    pub id: u64,
    pub source: Source,
    pub ranked: bool,
    /// Where a ranked game stood when it turned into practice.
    pub banked: Option<Outcome>,
    pub win: Win,
    /// The time of the last move, in milliseconds since 1970.
    pub played_at: u64,
    pub playing_ms: u64,
    /// Points from before the record starts. Only a game adopted from the original has any.
    pub carried: u64,
}

/// All that a list of games needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub info: GameInfo,
    pub start: Start,
    pub board: Board,
    pub outcome: Outcome,
    /// The moves in the record, those that were undone included.
    pub length: usize,
}

impl Summary {
    pub fn category(&self) -> Category {
        Category {
            size: self.start.size(),
            odds: self.start.odds(),
            ranked: self.info.ranked,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.board.is_dead()
    }

    /// What the game earned while it was ranked.
    pub fn ranked_outcome(&self) -> Option<Outcome> {
        if self.info.ranked {
            Some(self.outcome).filter(Outcome::has_begun)
        } else {
            self.info.banked
        }
    }
}
