//! The questions that a feature can ask the solver. Each names the type of its answer.

use std::rc::Rc;

use game2048_rules::{
    engine::{Board, Direction, Game, Odds},
    record::Record,
};
use game2048_solver::{
    review::{Advice, Habit},
    tables::Exercise,
    worker::protocol::{Answer, Batch, Question},
};

use crate::saves::Card;

pub(crate) struct Ask<T> {
    pub(super) question: Question,
    /// Gives `None` for an answer of another kind, which only a worker of another version sends.
    pub(super) read: fn(Answer) -> Option<T>,
}

/// The advice for a position, after the position itself if the solver has made it up.
pub(crate) type Posed = (Option<Box<Board>>, Advice);

impl Ask<Rc<Advice>> {
    pub fn rate(board: Board, odds: Odds) -> Self {
        Self::advice(Question::Rate {
            board: board.into(),
            odds,
        })
    }

    pub fn exact(exercise: Exercise, board: &Board) -> Self {
        Self::advice(Question::exact(exercise, board))
    }

    fn advice(question: Question) -> Self {
        Self {
            question,
            read: |answer| Some(posed(answer)?.1.into()),
        }
    }
}

impl Ask<Posed> {
    pub fn judge(
        &Card {
            board, odds, judge, ..
        }: &Card,
    ) -> Self {
        Self::posed(Question::Judge {
            board: board.into(),
            odds,
            judge,
        })
    }

    pub fn puzzle(best_score: u64, habit: Option<Habit>, seed: u64) -> Self {
        Self::posed(Question::Puzzle {
            best_score,
            habit,
            seed,
        })
    }

    /// Deals a drill's position, unless it has a `board` already.
    pub fn drill(exercise: Exercise, seed: u64, board: Option<&Board>) -> Self {
        Self::posed(board.map_or(Question::Deal { exercise, seed }, |board| {
            Question::exact(exercise, board)
        }))
    }

    fn posed(question: Question) -> Self {
        Self {
            question,
            read: posed,
        }
    }
}

impl Ask<Vec<Direction>> {
    pub fn play(game: &Game, for_ms: u16, is_unhurried: bool) -> Self {
        let question = Question::Play {
            from: game.snapshot().clone().into(),
            for_ms,
            is_unhurried,
        };
        let read = |answer| match answer {
            Answer::Moves(moves) => Some(moves),
            _ => None,
        };
        Self { question, read }
    }
}

impl Ask<Batch> {
    pub fn review(record: &Record, goal: Option<u8>) -> Self {
        Self {
            question: Question::review(record, goal),
            ..Self::review_more()
        }
    }

    pub fn review_more() -> Self {
        let read = |answer| match answer {
            Answer::Reviewed(batch) => Some(batch),
            _ => None,
        };
        Self {
            question: Question::ReviewMore,
            read,
        }
    }
}

fn posed(answer: Answer) -> Option<Posed> {
    match answer {
        Answer::Advice(advice) => Some((None, advice)),
        Answer::Puzzle(board, advice) => Some((Some(board), advice)),
        _ => None,
    }
}
