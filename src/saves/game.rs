//! One game as it is kept: its record, the player's place in it, and its standing.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Category, GameInfo, Outcome, Source, Summary, Win};
use crate::{
    engine::{Direction, Game, Turn, WINNING_EXPONENT},
    record::{Record, Start, envelope},
};

/// From this many moves, a game is not made practice without asking.
const LONG_GAME: usize = 200;
/// From this many, undone moves are kept as a game of their own when others replace them.
const MANY_UNDONE: usize = 50;

/// Where a game is kept on this device. Games of one start are neighbours, so that all the
/// versions of a game are found in one look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameKey {
    pub start: u32,
    pub slot: u64,
}

impl GameKey {
    pub fn new(start: &Start, slot: u64) -> Self {
        Self {
            start: envelope::checksum(&envelope::to_bytes(start)),
            slot,
        }
    }
}

impl fmt::Display for GameKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}-{:x}", self.start, self.slot)
    }
}

impl FromStr for GameKey {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (start, slot) = text.split_once('-').ok_or(())?;
        Ok(Self {
            start: u32::from_str_radix(start, 16).or(Err(()))?,
            slot: u64::from_str_radix(slot, 16).or(Err(()))?,
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SavedGame {
    /// Its number on this device. That is its id, unless another version of it came first.
    pub slot: u64,
    pub info: GameInfo,
    pub record: Record,
    /// The player's place. Moves after it can be redone.
    pub position: Game,
}

impl SavedGame {
    /// Stands at the end of `record`.
    pub fn new(id: u64, source: Source, ranked: bool, record: Record, played_at: u64) -> Self {
        let has_won = record.board().top_exponent() >= WINNING_EXPONENT;
        let info = GameInfo {
            id,
            source,
            ranked,
            banked: None,
            win: if has_won { Win::Seen } else { Win::Ahead },
            played_at,
            playing_ms: 0,
            carried: 0,
        };
        Self {
            slot: id,
            info,
            position: record.game_at(record.len()),
            record,
        }
    }

    /// The score and the position come from the moves, whatever the summary says.
    pub(super) fn restore(slot: u64, summary: &Summary, record: Record) -> Self {
        Self {
            slot,
            info: summary.info,
            position: record.game_at(summary.outcome.moves),
            record,
        }
    }

    pub fn key(&self) -> GameKey {
        GameKey::new(self.record.start(), self.slot)
    }

    /// Makes a move. The move that was undone last is redone, and any other replaces those ahead.
    pub fn advance(&mut self, direction: Direction) -> Option<Turn> {
        if !self.position.prediction(direction).moved() {
            return None;
        }
        let moves = self.position.moves();
        let step = match self.record.step(moves) {
            Some(step) if step.direction == direction => step,
            _ => {
                self.record.truncate(moves);
                self.record.push(direction).ok()?
            }
        };
        self.position.play_listed(direction, Some(step.spawn))
    }

    /// Steps back, and returns the move that was taken back.
    pub fn retreat(&mut self) -> Option<Turn> {
        let moves = self.position.moves().checked_sub(1)?;
        let step = self.record.step(moves)?;
        self.position = self.record.game_at(moves);
        self.position
            .clone()
            .play_listed(step.direction, Some(step.spawn))
    }

    /// The move that a redo would make.
    pub fn next_move(&self) -> Option<Direction> {
        self.record
            .step(self.position.moves())
            .map(|step| step.direction)
    }

    /// The moves up to the player's place, without those that were undone.
    pub fn played(&self) -> Record {
        let mut record = self.record.clone();
        record.truncate(self.position.moves());
        record
    }

    pub fn score(&self) -> u64 {
        self.info.carried.saturating_add(self.position.score())
    }

    /// The score after the last move of the record, wherever the player's place is.
    pub fn final_score(&self) -> u64 {
        self.info.carried.saturating_add(self.record.score())
    }

    pub fn category(&self) -> Category {
        let start = self.record.start();
        Category {
            size: start.size(),
            odds: start.odds(),
            ranked: self.info.ranked,
        }
    }

    pub fn outcome(&self) -> Outcome {
        Outcome {
            score: self.score(),
            moves: self.position.moves(),
            top: self.position.board().top_exponent(),
        }
    }

    /// Whether there is nothing in it to lose.
    pub fn is_untouched(&self) -> bool {
        self.record.is_empty()
            && self.record.start().board().is_none()
            && self.info.source != Source::Seed
    }

    /// An adopted game has been played for longer than its record shows.
    pub fn is_long(&self) -> bool {
        self.position.moves() >= LONG_GAME || self.info.carried > 0
    }

    /// Whether it has too much to lose for help to be given without asking.
    pub fn is_precious(&self) -> bool {
        self.is_long() || self.is_daily()
    }

    pub fn is_daily(&self) -> bool {
        matches!(self.info.source, Source::Daily(_))
    }

    /// Whether help with it would change what it can still bank.
    pub fn is_live(&self) -> bool {
        self.info.ranked && !self.record.board().is_dead()
    }

    /// Whether it was played to its end as a ranked game. Stepping back through it changes nothing.
    pub fn was_finished_ranked(&self) -> bool {
        let ends_there = |banked: Outcome| {
            (banked.moves, banked.score) == (self.record.len(), self.final_score())
        };
        (self.info.ranked || self.info.banked.is_some_and(ends_there))
            && self.record.board().is_dead()
    }

    pub fn make_practice(&mut self) {
        if self.info.ranked {
            self.info.banked = Some(self.outcome()).filter(Outcome::has_begun);
            self.info.ranked = false;
        }
    }

    /// The game as the history has it: a finished ranked game is at its end, and ranked.
    pub fn settled(mut self) -> Self {
        if !self.info.ranked && self.was_finished_ranked() {
            self.position = self.record.game_at(self.record.len());
            self.info.ranked = true;
            self.info.banked = None;
        }
        self
    }

    /// Drops the undone moves. If the player would miss them, the game as it was is returned with
    /// its identity and what it banked, and this one goes on as a new game under `new_id`.
    pub fn drop_undone(&mut self, new_id: u64) -> Option<Self> {
        let undone = self.record.len() - self.position.moves();
        let is_worth_keeping = undone >= MANY_UNDONE || (undone > 0 && self.was_finished_ranked());
        let before = is_worth_keeping.then(|| {
            let position = self.record.game_at(self.record.len());
            Self {
                position,
                ..self.clone()
            }
            .settled()
        });
        if is_worth_keeping {
            self.rename(new_id);
            self.info.banked = None;
        }
        self.record.truncate(self.position.moves());
        before
    }

    /// Makes this a game of its own.
    pub fn rename(&mut self, id: u64) {
        self.slot = id;
        self.info.id = id;
    }

    pub fn summary(&self) -> Summary {
        Summary {
            info: self.info,
            start: self.record.start().clone(),
            board: *self.position.board(),
            outcome: self.outcome(),
            length: self.record.len(),
        }
    }
}
