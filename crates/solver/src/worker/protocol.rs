//! What the page and the worker say to each other, as postcard bytes.

use game2048_rules::{
    engine::{Board, Direction, Odds, Snapshot},
    record::{Error, Record, Runs},
};
use serde::{Deserialize, Serialize};

use crate::{
    review::{Advice, Ending, Habit, Judge, Verdict},
    solver::Piece,
    tables::Exercise,
};

/// The worker's first message, as a string. Raise the number when anything below changes, or
/// when the review does: kept reviews are only good for one greeting.
pub const GREETING: &str = concat!("2048 solver 11 ", env!("CARGO_PKG_VERSION"));

/// A piece's file is too large to copy into a message of bytes. It is sent in an object, with the
/// piece's name in the first of these fields and the file in the second.
pub const PIECE_FIELDS: [&str; 2] = ["piece", "file"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Rate {
        board: Box<Board>,
        odds: Odds,
    },
    /// Play on for `for_ms`, and for at least one move. The snapshot holds the spawns to come.
    Play {
        from: Box<Snapshot>,
        for_ms: u16,
        /// There is a pause between moves, so each can have more thought.
        is_unhurried: bool,
    },
    /// Begin to review a game. [`Question::review`] makes this.
    Review {
        code: String,
        /// The exponent of the tile that the game was played for, if it had a goal of its own.
        goal: Option<u8>,
        pieces: Vec<Piece>,
    },
    ReviewMore,
    /// The answer to a puzzle.
    Judge {
        board: Box<Board>,
        odds: Odds,
        judge: Judge,
    },
    /// A position to drill, with its chances.
    Deal {
        exercise: Exercise,
        seed: u64,
    },
    /// A new puzzle, with its answer.
    Puzzle {
        /// The player's best, which sets how large its tiles may be.
        best_score: u64,
        habit: Option<Habit>,
        seed: u64,
    },
    /// A file that is too long for the page to read in one go.
    Read(#[serde(with = "serde_bytes")] Vec<u8>),
}

impl Question {
    pub fn review(record: &Record, goal: Option<u8>) -> Self {
        Self::Review {
            code: record.to_code(),
            goal,
            pieces: Piece::needed_between(record.game_at(0).board(), record.board()),
        }
    }

    /// The pieces that the worker must have before it is asked this.
    pub fn pieces(&self) -> &[Piece] {
        match self {
            Self::Rate { board, .. } => Piece::needed_for(board),
            Self::Play { from, .. } => Piece::needed_for(&from.board),
            Self::Review { pieces, .. } => pieces,
            Self::Judge { board, odds, judge } if judge.asks_solver(board, *odds) => {
                Piece::needed_for(board)
            }
            Self::Judge { .. }
            | Self::ReviewMore
            | Self::Deal { .. }
            | Self::Puzzle { .. }
            | Self::Read(_) => &[],
        }
    }

    /// The position that the player will go on from, if this question is about play.
    pub fn position_in_play(&self) -> Option<&Board> {
        match self {
            Self::Rate { board, .. } => Some(board),
            Self::Play { from, .. } => Some(&from.board),
            _ => None,
        }
    }

    pub fn exact(exercise: Exercise, board: &Board) -> Self {
        Self::Judge {
            board: Box::new(*board),
            odds: Odds::Classic,
            judge: Judge::Table(exercise),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Advice(Advice),
    Moves(Vec<Direction>),
    Reviewed(Batch),
    /// A table is this many percent built. Ask this again, and the work goes on.
    Building(u8, Box<Question>),
    Puzzle(Box<Board>, Advice),
    /// `None` if the file is sound, and no replay.
    Read(Result<Option<Runs>, Error>),
}

/// The next part of a review.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    pub verdicts: Vec<Verdict>,
    /// The review's ending, which only its last part has.
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum PieceFault {
    Damaged,
    /// The device would not give the memory.
    TooBig,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Answer(Answer),
    Piece(Result<(), PieceFault>),
}
