//! What is known of a game without replaying its moves.

use game2048_rules::{engine::Board, record::Start};
use serde::{Deserialize, Serialize};

use super::Category;
use crate::calendar::Day;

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
    /// Play that went on from such a replay.
    Borrowed,
}

impl Source {
    pub fn day(self) -> Option<Day> {
        match self {
            Self::Daily(day) => Some(Day(day)),
            _ => None,
        }
    }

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

/// All that a game has besides its moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GameInfo {
    /// The game's identity, the same across undo, devices and backups.
    pub id: u64,
    pub source: Source,
    /// Which game on these tiles this is, on the device where it was played, from 1.
    pub attempt: u32,
    /// `None` for a replay or a game from version 1 that does not say.
    pub had_help: Option<bool>,
    /// How many moves came before the first that autoplay made.
    pub autoplay_from: Option<usize>,
    /// Whether `autoplay_from` is only a guess, about a game from version 1. The page does not state a guess.
    pub is_autoplay_guessed: bool,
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
    pub is_challenge: bool,
}

impl Summary {
    pub fn category(&self) -> Category {
        Category::of(&self.start)
    }

    pub fn is_finished(&self) -> bool {
        self.board.is_dead()
    }
}
