//! One game as it is kept: its record, the player's place in it, and notes about it.

use serde::{Deserialize, Serialize};

use super::Category;
use crate::{
    engine::{Board, Direction, Game, Turn, WINNING_EXPONENT},
    record::{Record, Start},
};

/// From this many moves, an unfinished game is never dropped, nor made practice without asking.
const LONG_GAME: usize = 200;

/// From this many, undone moves are kept as a game of their own when others replace them.
const MANY_UNDONE: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Source {
    Fresh,
    /// Days since 1970, in UTC.
    Daily(u32),
    Seed,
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
}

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
    pub top: u8,
}

impl Outcome {
    fn has_begun(&self) -> bool {
        self.moves > 0 || self.score > 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Notes {
    pub id: u64,
    pub source: Source,
    pub ranked: bool,
    /// Where a ranked game stood when it turned into practice.
    pub banked: Option<Outcome>,
    pub win: Win,
    /// Milliseconds since 1970.
    pub played_at: u64,
    pub playing_ms: u64,
    /// Points from before the record starts. Only a game adopted from the original has any.
    pub carried: u64,
}

impl Notes {
    /// An adopted game has been played for longer than its record shows.
    pub fn is_long(&self, moves: usize) -> bool {
        moves >= LONG_GAME || self.carried > 0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Run {
    pub notes: Notes,
    pub record: Record,
    /// The position shown. Moves after it can be redone.
    pub now: Game,
}

impl Run {
    /// Stands at the end of `record`.
    pub fn new(id: u64, source: Source, ranked: bool, record: Record, played_at: u64) -> Self {
        let win = if record.board().top_exponent() >= WINNING_EXPONENT {
            Win::Seen
        } else {
            Win::Ahead
        };
        let notes = Notes {
            id,
            source,
            ranked,
            banked: None,
            win,
            played_at,
            playing_ms: 0,
            carried: 0,
        };
        Self {
            notes,
            now: record.game_at(record.len()),
            record,
        }
    }

    /// Makes a move. The move that was undone last is redone, and any other replaces those ahead.
    pub fn advance(&mut self, direction: Direction) -> Option<Turn> {
        let moves = self.now.moves();
        let step = match self.record.step(moves) {
            _ if !self.now.prediction(direction).moved() => return None,
            Some(step) if step.direction == direction => step,
            _ => {
                self.record.truncate(moves);
                self.record.push(direction).ok()?
            }
        };
        self.now.play_listed(direction, Some(step.spawn))
    }

    /// Steps back, and returns the move that was taken back.
    pub fn retreat(&mut self) -> Option<Turn> {
        let moves = self.now.moves().checked_sub(1)?;
        let step = self.record.step(moves)?;
        self.now = self.record.game_at(moves);
        self.now
            .clone()
            .play_listed(step.direction, Some(step.spawn))
    }

    /// The move that a redo would make.
    pub fn next_move(&self) -> Option<Direction> {
        self.record
            .step(self.now.moves())
            .map(|step| step.direction)
    }

    pub fn score(&self) -> u64 {
        self.notes.carried.saturating_add(self.now.score())
    }

    pub fn category(&self) -> Category {
        let start = self.record.start();
        Category {
            size: start.size(),
            odds: start.odds(),
            ranked: self.notes.ranked,
        }
    }

    pub fn outcome(&self) -> Outcome {
        Outcome {
            score: self.score(),
            moves: self.now.moves(),
            top: self.now.board().top_exponent(),
        }
    }

    /// Whether there is nothing in it to lose.
    pub fn is_untouched(&self) -> bool {
        self.record.is_empty()
            && self.record.start().board().is_none()
            && self.notes.source != Source::Seed
    }

    /// Whether help with it would change what it can still bank.
    pub fn is_live(&self) -> bool {
        self.notes.ranked && !self.record.board().is_dead()
    }

    pub fn make_practice(&mut self) {
        if self.notes.ranked {
            self.notes.banked = Some(self.outcome()).filter(Outcome::has_begun);
            self.notes.ranked = false;
        }
    }

    /// Before the undone moves are replaced: the game as it was, under `id`, if they are worth keeping.
    /// What was banked goes with it, and a finished ranked game gets its standing back.
    pub fn split_off_undone(&mut self, id: u64) -> Option<Self> {
        let (length, undone) = (self.record.len(), self.record.len() - self.now.moves());
        let was_ranked = self
            .notes
            .banked
            .is_some_and(|banked| banked.moves == length)
            && self.record.board().is_dead();
        if undone == 0 || (undone < MANY_UNDONE && !was_ranked) {
            return None;
        }
        let notes = Notes {
            id,
            ranked: was_ranked,
            banked: self.notes.banked.take().filter(|_| !was_ranked),
            ..self.notes
        };
        Some(Self {
            notes,
            record: self.record.clone(),
            now: self.record.game_at(length),
        })
    }

    pub fn summary(&self) -> Summary {
        Summary {
            notes: self.notes,
            start: self.record.start().clone(),
            board: *self.now.board(),
            outcome: self.outcome(),
            length: self.record.len(),
        }
    }
}

/// All that a list of games needs, readable without replaying a move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub notes: Notes,
    pub start: Start,
    pub board: Board,
    pub outcome: Outcome,
    /// The moves in the record, those that were undone included.
    pub length: usize,
}

impl Summary {
    /// What the game counts for in a category, if anything.
    pub fn outcome_in(&self, category: Category) -> Option<Outcome> {
        let fits = (self.start.size(), self.start.odds()) == (category.size, category.odds);
        if !fits || !self.notes.source.is_own() {
            None
        } else if self.notes.ranked == category.ranked {
            Some(self.outcome).filter(Outcome::has_begun)
        } else {
            self.notes.banked.filter(|_| category.ranked)
        }
    }

    /// Each category that it counts in, with its score there.
    pub fn scores(&self) -> impl Iterator<Item = (Category, u64)> {
        [true, false].into_iter().filter_map(|ranked| {
            let category = Category {
                size: self.start.size(),
                odds: self.start.odds(),
                ranked,
            };
            Some((category, self.outcome_in(category)?.score))
        })
    }

    /// The run that this summarises. Its score and position come from the moves.
    pub(super) fn with_record(&self, record: Record) -> Run {
        Run {
            notes: self.notes,
            now: record.game_at(self.outcome.moves),
            record,
        }
    }
}
