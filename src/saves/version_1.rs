//! Games, their terms and bests as version 1 had them, when any help made a ranked game practice.

use serde::{Deserialize, Serialize};

use super::{Best, Category, GameInfo, Outcome, SavedGame, Source, Summary, Terms, Win};
use crate::{
    engine::{Board, Size},
    record::{Record, Start},
};

/// Hands seldom keep up three moves a second. Autoplay is quicker at every speed but its slowest.
const HAND_MS: u64 = 333;
/// From the exponent of 4096, people take their time, and so the slowest speed can be told too.
const HARD_TILE: u8 = 12;
const HARD_HAND_MS: u64 = 700;
/// Fewer moves than this say nothing of who made them.
const TELLING_MOVES: usize = 50;
/// The exponent of 1024. On 4x4 and up, the solver does not lose with less.
const SOLVERS_LEAST: u8 = 10;

#[derive(Deserialize)]
pub(super) struct BestV1 {
    category: Category,
    ranked: bool,
    score: u64,
}

/// A practice best may be autoplay's, or from a set position, so it stands for nothing.
impl From<BestV1> for (Category, Best) {
    fn from(best: BestV1) -> Self {
        (
            best.category,
            Best::unhelped(if best.ranked { best.score } else { 0 }),
        )
    }
}

#[derive(Deserialize)]
pub(super) struct SummaryV1 {
    id: u64,
    source: Source,
    ranked: bool,
    /// Where a ranked game stood when it turned into practice.
    pub banked: Option<Outcome>,
    win: Win,
    played_at: u64,
    playing_ms: u64,
    carried: u64,
    start: Start,
    board: Board,
    outcome: Outcome,
    length: usize,
}

impl SummaryV1 {
    /// Autoplay left no mark, so it is told by its speed.
    fn autoplay_from(&self) -> Option<usize> {
        let from = self.banked.map_or(0, |banked| banked.moves);
        let is_in_doubt = !self.ranked
            && self.source.is_own()
            && self.length.saturating_sub(from) >= TELLING_MOVES;
        let hand_ms = if self.outcome.top < HARD_TILE {
            HAND_MS
        } else {
            HARD_HAND_MS
        };
        let is_quick = self.playing_ms / hand_ms < self.length as u64;
        let was_lost_early = self.board.is_dead()
            && self.board.size().cells() >= Size::CLASSIC.cells()
            && self.outcome.top < SOLVERS_LEAST;
        (is_in_doubt && is_quick && !was_lost_early).then_some(from)
    }
}

impl From<SummaryV1> for Summary {
    fn from(old: SummaryV1) -> Self {
        let is_first_try = old.ranked || old.banked.is_some() || old.source == Source::Fresh;
        let info = GameInfo {
            id: old.id,
            source: old.source,
            is_first_try,
            had_help: is_first_try.then_some(!old.ranked),
            autoplay_from: old.autoplay_from(),
            is_autoplay_guessed: old.autoplay_from().is_some(),
            win: old.win,
            played_at: old.played_at,
            playing_ms: old.playing_ms,
            carried: old.carried,
        };
        Self {
            info,
            start: old.start,
            board: old.board,
            outcome: old.outcome,
            length: old.length,
            is_challenge: false,
        }
    }
}

/// A finished ranked game was practice for as long as the player was back within it.
pub(super) fn settle_help(game: &mut SavedGame, banked: Outcome) {
    let is_end = (banked.moves, banked.score) == (game.record.len(), game.final_score());
    if is_end && game.record.board().is_dead() {
        game.info.had_help = Some(false);
    }
}

/// A game's terms were a note in the archive, which also said whether a challenge had had help.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum NotedTerms {
    Challenge {
        rival: Box<Record>,
        rival_had_help: Option<bool>,
        had_help: bool,
    },
    Goal(u8),
}

impl NotedTerms {
    pub fn had_help(&self) -> Option<bool> {
        match self {
            Self::Challenge { had_help, .. } => Some(*had_help),
            Self::Goal(_) => None,
        }
    }

    pub fn give_to(self, game: &mut SavedGame) {
        game.info.had_help = game.info.had_help.or(self.had_help());
        let terms = match self {
            Self::Challenge {
                rival,
                rival_had_help,
                ..
            } => Terms::Challenge {
                rival,
                rival_had_help,
            },
            Self::Goal(tile) => Terms::Goal(tile),
        };
        game.terms = Some(terms.into());
    }
}
