//! One game as it is kept: its record, the player's place in it, and what is known of how it was played.

use std::{fmt, rc::Rc, str::FromStr};

use game2048_rules::{
    engine::{Board, Direction, Game, Turn, WINNING_EXPONENT},
    record::{Record, Start, envelope, link::Claim},
};
use serde::{Deserialize, Serialize};

use super::{Category, GameInfo, Lineage, Outcome, Source, Standing, Summary, Terms, Win};
use crate::calendar::{Day, TimeZone};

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
    pub fn new(id: u64, source: Source, record: Record, played_at: u64) -> Self {
        let has_won = record.board().top_exponent() >= WINNING_EXPONENT;
        let info = GameInfo {
            id,
            source,
            attempt: 1,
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
    pub fn of_replay(record: Record, claim: Claim, terms: Option<Terms>, now: u64) -> Self {
        let rival = terms.as_ref().and_then(Terms::rival).map(Record::to_code);
        let codes = record.to_code() + &rival.unwrap_or_default();
        let id = REPLAY_IDS | u64::from(envelope::checksum(codes.as_bytes()));
        let mut game = Self::new(id, Source::Replay, record, now);
        game.terms = terms.map(Rc::new);
        game.info.had_help = claim.had_help;
        game.info.attempt += u32::from(claim.is_repeat);
        game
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

    /// What the game is still played for. A goal is done with once it is made.
    pub fn aim(&self) -> Option<&Terms> {
        let is_done =
            |terms: &&Terms| matches!(terms, Terms::Goal(_)) && self.info.win != Win::Ahead;
        self.terms.as_deref().filter(|terms| !is_done(terms))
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

    pub fn standing(&self) -> Standing {
        self.summary().standing()
    }

    /// Whether there is nothing in it to lose. A game with no moves has something only if its position came from
    /// a file or the original game, or is already its end.
    pub fn is_untouched(&self) -> bool {
        let is_worth_a_row = |board: &Board| self.info.source != Source::Board || board.is_dead();
        self.record.is_empty() && !self.record.start().board().is_some_and(is_worth_a_row)
    }

    /// Whether the game has had neither a move nor help, and so has shown nothing of its tiles.
    pub fn is_unused(&self) -> bool {
        self.record.is_empty() && self.info.had_help != Some(true)
    }

    /// Whether the player has made no move in this game today.
    pub fn is_at_rest(&self, today: Day, zone: TimeZone) -> bool {
        self.record.is_empty() || zone.day_at(self.info.played_at) < today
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

    /// Whether the game is the first try at a daily game.
    pub fn is_daily_try(&self) -> bool {
        self.info.attempt == 1 && self.info.source.day().is_some()
    }

    /// Whether the game is a daily game or a challenge, whose result others compare with theirs.
    fn is_contest(&self) -> bool {
        self.info.source.day().is_some() || self.rival().is_some()
    }

    /// Whether the game is the player's own, has had no help and is not over, so that help with it would be its first.
    pub fn is_unhelped_in_progress(&self) -> bool {
        self.info.source.is_own()
            && self.info.had_help != Some(true)
            && !self.record.board().is_dead()
    }

    /// Whether the game has ended with a result that no undo changes: that of a daily game, of a challenge, or of
    /// a game with no help.
    pub fn has_final_result(&self) -> bool {
        let had_no_help = self.info.source.is_from_scratch() && self.info.had_help == Some(false);
        (had_no_help || self.is_contest()) && self.record.board().is_dead()
    }

    pub fn note_help(&mut self) {
        if self.is_unhelped_in_progress() {
            self.info.had_help = Some(true);
        }
    }

    /// The game as the history has it: one with a final result is at its end.
    pub fn settled(mut self) -> Self {
        if self.has_final_result() {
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
        let has_result = self.has_final_result();
        let is_worth_keeping = has_result || self.record.len() - moves >= MANY_UNDONE;
        let mut before = is_worth_keeping.then(|| self.clone());
        if let Some(before) = &mut before {
            before.go_to_end();
            before.note_help();
            self.rename(new_id);
            // Only one of the two lines can give the result of a daily game or a challenge.
            if has_result { &mut *self } else { before }.leave_contest();
        }
        self.record.truncate(moves);
        self.info.had_help = Some(true);
        self.info.autoplay_from.take_if(|from| *from >= moves);
        before
    }

    /// Turns a daily game or a challenge into a plain repeat of its tiles.
    fn leave_contest(&mut self) {
        if self.is_contest() {
            self.terms = None;
            self.info.attempt = self.info.attempt.saturating_add(1);
            if self.info.source.day().is_some() {
                self.info.source = Source::Seed;
            }
        }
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
