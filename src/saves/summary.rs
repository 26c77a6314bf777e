//! What is known of a game without replaying its moves.

use game2048_rules::{engine::Board, record::Start};
use serde::{Deserialize, Serialize};

use super::{Best, Category};
use crate::calendar::Day;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Source {
    Fresh,
    /// Days since 1970.
    Daily(u32),
    Seed,
    /// A set position, or a place in one of the player's own games. Only the second can set a best.
    Board,
    /// Someone's replay, opened from a link or a file.
    Replay,
    /// Play that went on from such a replay. Its points are not all the player's, so it sets no best.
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
    /// Nobody could have known its tiles: it has a fresh seed, or is the day's first try.
    pub is_first_try: bool,
    /// `None` for a replay, and for a game from version 1 that does not say.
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

impl GameInfo {
    pub fn has_autoplayed(&self) -> bool {
        self.autoplay_from.is_some() && !self.is_autoplay_guessed
    }

    /// A first try with no help, which is the kind of game that reports its scores.
    pub fn is_ranked(&self) -> bool {
        self.is_first_try && self.had_help == Some(false)
    }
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

    /// Whether the game began with two tiles, and the player made every move up to their place in it.
    pub fn counts(&self) -> bool {
        let GameInfo {
            source,
            autoplay_from,
            ..
        } = self.info;
        let is_branch = source == Source::Board && self.start.board().is_none();
        (source.is_from_scratch() || is_branch)
            && autoplay_from.is_none_or(|from| self.outcome.moves <= from)
    }

    /// Whether the game earns the mark "No help".
    pub fn is_unhelped(&self) -> bool {
        self.counts() && self.info.had_help == Some(false)
    }

    /// What the game can raise its category's best to.
    pub fn best(&self) -> Best {
        let score_if = |earns: bool| if earns { self.outcome.score } else { 0 };
        Best {
            score: score_if(self.counts()),
            without_help: score_if(self.is_unhelped()),
        }
    }
}
