//! What a player has learnt: puzzles, lessons done, and a digest of each review.
//!
//! Each note stands alone under its own key. Of two copies the later wins, so notebooks from two
//! tabs or two devices merge in any order.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{GameKey, format::Format};
use crate::{
    engine::{Board, Odds},
    record::{Error, link::check_start},
    review::{Habit, Judge},
};

const NOTE: Format<Note> = Format::new(1);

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
}

/// A puzzle, and when it is next due. Its answer is worked out afresh each time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Card {
    pub board: Board,
    pub odds: Odds,
    pub judge: Judge,
    pub solved_in_a_row: u8,
    /// Days since 1970, in UTC.
    pub due: u32,
}

/// What outlives a review.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Digest {
    pub game: GameKey,
    pub played_at: u64,
    pub moves: usize,
    pub accuracy: u8,
    pub incidents: Vec<(Habit, u16)>,
}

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

impl Digest {
    pub fn times(&self, habit: Habit) -> usize {
        let counts = self.incidents.iter().filter(|(other, _)| *other == habit);
        counts.map(|&(_, times)| usize::from(times)).sum()
    }
}

impl Note {
    pub(super) fn key(&self) -> String {
        match &self.subject {
            Subject::Puzzle(card) => puzzle_key(&card.board),
            Subject::Review(digest) => review_key(digest.game),
            Subject::Lesson(name) => lesson_key(name),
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
        };
        if is_sound {
            Ok(note)
        } else {
            Err(Error::Damaged)
        }
    }
}

fn puzzle_key(board: &Board) -> String {
    format!("puzzle/{}/{board}", board.size())
}

fn review_key(game: GameKey) -> String {
    format!("review/{game}")
}

fn lesson_key(name: &str) -> String {
    format!("lesson/{name}")
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Notebook(BTreeMap<String, Note>);

impl Notebook {
    /// Keeps the note, unless there is a later one on its subject.
    pub fn add(&mut self, note: Note) {
        let key = note.key();
        if self
            .0
            .get(&key)
            .is_none_or(|kept| kept.changed_at <= note.changed_at)
        {
            self.0.insert(key, note);
        }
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

    pub fn digest(&self, game: GameKey) -> Option<&Digest> {
        self.0.get(&review_key(game)).and_then(as_digest)
    }

    pub fn digests(&self) -> impl Iterator<Item = &Digest> {
        self.notes().filter_map(as_digest)
    }

    pub fn has_finished(&self, lesson: &str) -> bool {
        self.0.contains_key(&lesson_key(lesson))
    }
}

fn as_digest(note: &Note) -> Option<&Digest> {
    match &note.subject {
        Subject::Review(digest) => Some(digest),
        _ => None,
    }
}
