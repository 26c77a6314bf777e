//! What is noted beside the games: puzzles, training, a digest of each review, stars and splits.
//!
//! Each note stands alone under its own key. Of two copies the later wins, or the faster split,
//! so notebooks from two tabs or two devices merge in any order.

use std::collections::BTreeMap;

use game2048_rules::{
    engine::{Board, Odds, Size},
    record::{Error, link::check_start},
};
use game2048_solver::review::{Habit, Judge};
use serde::{Deserialize, Serialize};

use super::{
    GameKey, Row, SavedGame,
    format::Format,
    legacy,
    stored::{StoredHabit, StoredJudge},
};
use crate::calendar::{Day, TimeZone};

const NOTE: Format<Note> = Format::new(3).or_earlier(legacy::read_note);

/// The days until a puzzle comes back, by how many times in a row it has been solved.
const INTERVALS: [u32; 7] = [1, 3, 7, 16, 35, 90, 365];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Note {
    /// Milliseconds since 1970.
    pub changed_at: u64,
    pub subject: Subject,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Subject {
    Puzzle(Box<Card>),
    Review(Digest),
    /// The name of a lesson that has been finished.
    Lesson(String),
    /// A game's id, and whether it has a star.
    Star(u64, bool),
    Split(Split),
    /// A note of an earlier release, which the archive turns into part of its game.
    Legacy(legacy::NotedTerms),
    /// A task of the lesson on this habit has been done. The first is 0.
    Task(#[serde(with = "StoredHabit")] Habit, usize),
    Step(NextStep),
    /// The habit that the player has been working on since the time of this note.
    Trained(#[serde(with = "StoredHabit")] Habit),
    /// The player has let that habit go, or has learnt it.
    HabitEnded,
    Stage(Box<Stage>),
}

/// What to do next, in order to get better.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum NextStep {
    Lesson(#[serde(with = "StoredHabit")] Habit),
    Puzzles(#[serde(with = "StoredHabit")] Habit),
    Game,
    Drill,
    /// Practice of the [`Stage`], whose goal has this exponent.
    Stage(u8),
}

/// The part of a game that the player last lost in: from the move that made its top tile, to the next tile.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stage {
    pub board: Board,
    pub odds: Odds,
    /// How many tries have made the next tile, and how many have ended either way.
    pub made: u32,
    pub tries: u32,
    /// The seed of the last try that was counted, which an undo must not count again.
    pub last_seed: Option<u64>,
}

impl Stage {
    pub fn goal(&self) -> u8 {
        self.board.top_exponent() + 1
    }

    pub fn is_tried_by(&self, game: &SavedGame) -> bool {
        game.record.start().board() == Some(&self.board) && game.goal() == self.goal()
    }
}

/// The playing time that a ranked game took to make a tile.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Split {
    pub size: Size,
    pub odds: Odds,
    pub tile: u8,
    pub ms: u64,
}

/// A puzzle, and when it is next due. Its answer is worked out afresh each time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Card {
    pub board: Board,
    pub odds: Odds,
    #[serde(with = "StoredJudge")]
    pub judge: Judge,
    pub solved_in_a_row: u8,
    /// Days since 1970.
    pub due: u32,
}

/// What outlives a review.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Digest {
    pub game: GameKey,
    pub played_at: u64,
    pub moves: usize,
    pub accuracy: u8,
    /// Only notes of versions 1 and 2 have any.
    pub incidents: Vec<Incidents>,
}

/// How many times a game went against a habit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Incidents(#[serde(with = "StoredHabit")] pub Habit, pub u16);

impl Card {
    pub fn new(board: Board, odds: Odds, judge: Judge, today: u32) -> Self {
        Self {
            board,
            odds,
            judge,
            solved_in_a_row: 0,
            due: today,
        }
    }

    /// Solving it again before it is due proves nothing, and changes nothing.
    pub fn answered(self, is_right: bool, today: u32) -> Self {
        if is_right && self.due > today {
            return self;
        }
        let solved_in_a_row = if is_right {
            self.solved_in_a_row.saturating_add(1)
        } else {
            0
        };
        let interval = INTERVALS[usize::from(solved_in_a_row).min(INTERVALS.len() - 1)];
        Self {
            solved_in_a_row,
            due: today.saturating_add(interval),
            ..self
        }
    }
}

impl Note {
    pub(super) fn key(&self) -> String {
        match &self.subject {
            Subject::Puzzle(card) => puzzle_key(&card.board),
            Subject::Review(digest) => review_key(digest.game),
            Subject::Lesson(name) => lesson_key(name),
            Subject::Star(game, _) => star_key(*game),
            Subject::Split(split) => split_key(split.size, split.odds, split.tile),
            Subject::Legacy(terms) => terms.key(),
            Subject::Task(habit, task) => task_key(*habit, *task),
            Subject::Step(_) => STEP_KEY.into(),
            Subject::Trained(_) | Subject::HabitEnded => TRAINED_KEY.into(),
            Subject::Stage(_) => STAGE_KEY.into(),
        }
    }

    pub(super) fn replaces(&self, kept: &Self) -> bool {
        match (&self.subject, &kept.subject) {
            (Subject::Split(new), Subject::Split(old)) => new.ms < old.ms,
            _ => self.changed_at >= kept.changed_at,
        }
    }

    pub(super) fn write(&self) -> String {
        NOTE.write(self)
    }

    pub(super) fn read(text: &str) -> Result<Self, Error> {
        let note = NOTE.read(text)?;
        let is_sound = match &note.subject {
            Subject::Puzzle(card) => check_start(&card.board).is_ok() && !card.board.is_dead(),
            Subject::Review(digest) => digest.accuracy <= 100,
            Subject::Lesson(name) => name.bytes().all(|letter| letter.is_ascii_lowercase()),
            Subject::Split(Split { tile, .. }) | Subject::Step(NextStep::Stage(tile)) => {
                (1..u64::BITS).contains(&u32::from(*tile))
            }
            Subject::Stage(stage) => check_start(&stage.board).is_ok() && !stage.board.is_dead(),
            _ => true,
        };
        if is_sound {
            Ok(note)
        } else {
            Err(Error::Damaged)
        }
    }
}

const STAGE_KEY: &str = "stage";
const STEP_KEY: &str = "step";
const TRAINED_KEY: &str = "trained";

fn puzzle_key(board: &Board) -> String {
    format!("puzzle/{}/{board}", board.size())
}

pub(super) fn review_key(game: GameKey) -> String {
    format!("review/{game}")
}

fn lesson_key(name: &str) -> String {
    format!("lesson/{name}")
}

fn task_key(habit: Habit, task: usize) -> String {
    format!("task/{}/{task}", habit.name())
}

pub(super) fn star_key(game: u64) -> String {
    format!("star/{game:x}")
}

fn split_key(size: Size, odds: Odds, tile: u8) -> String {
    format!("split/{size}/{odds}/{tile:02}")
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Notebook(BTreeMap<String, Note>);

impl Notebook {
    /// A note that replaces any other on its subject, even one that a wrong clock has dated in the future.
    pub fn next_note(&self, subject: Subject, now: u64) -> Note {
        let note = Note {
            changed_at: now,
            subject,
        };
        let kept = self.0.get(&note.key()).map_or(0, |kept| kept.changed_at);
        Note {
            changed_at: now.max(kept),
            ..note
        }
    }

    /// Keeps the note, unless there is a better one on its subject.
    pub fn add(&mut self, note: Note) {
        let key = note.key();
        if self.0.get(&key).is_none_or(|kept| note.replaces(kept)) {
            self.0.insert(key, note);
        }
    }

    pub fn remove(&mut self, note: &Note) {
        self.0.remove(&note.key());
    }

    pub fn notes(&self) -> impl Iterator<Item = &Note> {
        self.0.values()
    }

    pub fn card(&self, board: &Board) -> Option<Card> {
        match &self.0.get(&puzzle_key(board))?.subject {
            Subject::Puzzle(card) => Some(**card),
            _ => None,
        }
    }

    pub fn due_cards(&self, today: u32) -> impl Iterator<Item = Card> {
        self.notes().filter_map(move |note| match &note.subject {
            Subject::Puzzle(card) if card.due <= today => Some(**card),
            _ => None,
        })
    }

    /// How many puzzles are due, apart from those that were made or answered today.
    pub fn puzzles_waiting(&self, today: Day, zone: TimeZone) -> usize {
        let is_due =
            |note: &&Note| matches!(&note.subject, Subject::Puzzle(card) if card.due <= today.0);
        self.notes()
            .filter(is_due)
            .filter(|note| zone.day_at(note.changed_at) < today)
            .count()
    }

    /// A game that went on after its review has outgrown it.
    pub fn digest(&self, row: &Row) -> Option<&Digest> {
        let digest = self.0.get(&review_key(row.key)).and_then(as_digest);
        digest.filter(|digest| digest.moves == row.summary.outcome.moves)
    }

    pub fn is_starred(&self, game: u64) -> bool {
        self.0
            .get(&star_key(game))
            .is_some_and(|note| note.subject == Subject::Star(game, true))
    }

    /// The fastest time to each tile, from the smallest tile up.
    pub fn splits(&self, size: Size, odds: Odds) -> impl Iterator<Item = Split> {
        self.notes().filter_map(move |note| match note.subject {
            Subject::Split(split) if (split.size, split.odds) == (size, odds) => Some(split),
            _ => None,
        })
    }

    pub fn fastest(&self, size: Size, odds: Odds, tile: u8) -> Option<u64> {
        self.splits(size, odds)
            .find(|split| split.tile == tile)
            .map(|split| split.ms)
    }

    pub fn has_finished(&self, lesson: Habit) -> bool {
        self.0.contains_key(&lesson_key(lesson.name()))
    }

    pub fn has_done(&self, lesson: Habit, task: usize) -> bool {
        self.has_finished(lesson) || self.0.contains_key(&task_key(lesson, task))
    }

    pub fn step(&self) -> Option<NextStep> {
        match self.0.get(STEP_KEY)?.subject {
            Subject::Step(step) => Some(step),
            _ => None,
        }
    }

    /// The habit that the player is working on, and the time since when.
    pub fn habit(&self) -> Option<(Habit, u64)> {
        let note = self.0.get(TRAINED_KEY)?;
        match note.subject {
            Subject::Trained(habit) => Some((habit, note.changed_at)),
            _ => None,
        }
    }

    pub fn stage(&self) -> Option<&Stage> {
        match &self.0.get(STAGE_KEY)?.subject {
            Subject::Stage(stage) => Some(stage),
            _ => None,
        }
    }

    /// The step that follows the puzzles on a habit.
    pub fn step_after_puzzles(&self) -> NextStep {
        self.stage()
            .map_or(NextStep::Game, |stage| NextStep::Stage(stage.goal()))
    }
}

fn as_digest(note: &Note) -> Option<&Digest> {
    match &note.subject {
        Subject::Review(digest) => Some(digest),
        _ => None,
    }
}
