//! One game as it is kept: its record, the player's place in it, and what is known of how it was played.

use std::{fmt, rc::Rc, str::FromStr};

use game2048_rules::{
    engine::{Direction, Game, Turn, WINNING_EXPONENT},
    record::{Record, Start, envelope},
};
use serde::{Deserialize, Serialize};

use super::{Category, GameInfo, Lineage, Outcome, Source, Summary, Terms, Win};

/// Keeps the ids of replays apart from dates, which the first release used for daily games.
const REPLAY_IDS: u64 = 1 << 63;
const LONG_GAME: usize = 200;
/// The exponent of 1024.
const PRECIOUS_TILE: u8 = 10;
/// This many undone moves, or more, are kept as a game of their own when others replace them.
pub(super) const MANY_UNDONE: usize = 50;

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
    /// The game's number on this device. That is its id, unless another version of it came first.
    pub slot: u64,
    pub info: GameInfo,
    pub terms: Option<Rc<Terms>>,
    pub lineage: Lineage,
    pub record: Record,
    /// The player's place. Moves after it can be redone.
    pub position: Game,
}

impl SavedGame {
    /// Stands at the end of `record`.
    pub fn new(
        id: u64,
        source: Source,
        is_first_try: bool,
        record: Record,
        played_at: u64,
    ) -> Self {
        let has_won = record.board().top_exponent() >= WINNING_EXPONENT;
        let info = GameInfo {
            id,
            source,
            is_first_try,
            had_help: (source != Source::Replay).then_some(false),
            autoplay_from: None,
            is_autoplay_guessed: false,
            win: if has_won { Win::Seen } else { Win::Ahead },
            played_at,
            playing_ms: 0,
            carried: 0,
        };
        Self {
            slot: id,
            info,
            terms: None,
            lineage: Lineage::default(),
            position: record.game_at(record.len()),
            record,
        }
    }

    /// Someone's game, and what it was played for. Its id comes from those, so that opening it twice keeps it once.
    pub fn of_replay(record: Record, terms: Option<Terms>, now: u64) -> Self {
        let rival = terms.as_ref().and_then(Terms::rival).map(Record::to_code);
        let codes = record.to_code() + &rival.unwrap_or_default();
        let id = REPLAY_IDS | u64::from(envelope::checksum(codes.as_bytes()));
        Self {
            terms: terms.map(Rc::new),
            ..Self::new(id, Source::Replay, false, record, now)
        }
    }

    /// The score and the position come from the moves, whatever the summary says.
    pub(super) fn restore(slot: u64, summary: &Summary, record: Record) -> Self {
        Self {
            slot,
            info: summary.info,
            terms: None,
            lineage: Lineage::default(),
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

    pub fn rival(&self) -> Option<&Record> {
        self.terms.as_deref()?.rival()
    }

    /// The exponent of the tile that wins.
    pub fn goal(&self) -> u8 {
        match self.terms.as_deref() {
            Some(&Terms::Goal(goal)) => goal,
            _ => WINNING_EXPONENT,
        }
    }

    pub fn category(&self) -> Category {
        Category::of(self.record.start())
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

    /// Whether the game has so much to lose that the player is asked before its first help.
    pub fn confirms_before_help(&self) -> bool {
        let has_come_far = self.record.board().top_exponent() >= PRECIOUS_TILE;
        self.is_unhelped_in_progress()
            && self.summary().is_unhelped()
            && (has_come_far || self.is_daily_try())
    }

    /// Whether the game gives the result of a daily game.
    pub fn is_daily_try(&self) -> bool {
        self.info.is_first_try && matches!(self.info.source, Source::Daily(_))
    }

    /// Whether the game is the player's own, has had no help and is not over, so that help with it would be its first.
    pub fn is_unhelped_in_progress(&self) -> bool {
        self.info.source.is_own()
            && self.info.had_help != Some(true)
            && !self.record.board().is_dead()
    }

    /// Whether the game was played to its end with no help. Stepping back through it changes nothing.
    pub fn was_finished_unhelped(&self) -> bool {
        self.info.source.is_from_scratch()
            && self.info.had_help == Some(false)
            && self.record.board().is_dead()
    }

    pub fn note_help(&mut self) {
        if self.is_unhelped_in_progress() {
            self.info.had_help = Some(true);
        }
    }

    /// The game as the history has it: one that was finished with no help is at its end.
    pub fn settled(mut self) -> Self {
        if self.was_finished_unhelped() {
            self.go_to_end();
        }
        self
    }

    fn go_to_end(&mut self) {
        self.position = self.record.game_at(self.record.len());
    }

    /// Drops the undone moves, which is what makes an undo help. If the player would miss them, the
    /// game as it was is returned with its identity, and this one goes on under `new_id`.
    pub fn drop_undone(&mut self, new_id: u64) -> Option<Self> {
        let moves = self.position.moves();
        let is_worth_keeping =
            self.record.len() - moves >= MANY_UNDONE || self.was_finished_unhelped();
        let mut before = is_worth_keeping.then(|| self.clone());
        if let Some(before) = &mut before {
            before.go_to_end();
            before.note_help();
            // A first try has one result: that of the line which ends first.
            before.info.is_first_try &= before.position.is_over();
            self.info.is_first_try &= !before.position.is_over();
            self.rename(new_id);
        }
        self.record.truncate(moves);
        self.info.had_help = Some(true);
        self.info.autoplay_from.take_if(|from| *from >= moves);
        before
    }

    /// Makes this a game of its own.
    pub fn rename(&mut self, id: u64) {
        self.slot = id;
        self.info.id = id;
        self.lineage = Lineage::default();
    }

    pub fn summary(&self) -> Summary {
        Summary {
            info: self.info,
            start: self.record.start().clone(),
            board: *self.position.board(),
            outcome: self.outcome(),
            length: self.record.len(),
            is_challenge: self.rival().is_some(),
        }
    }
}
