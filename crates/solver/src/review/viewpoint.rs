//! Whether a move's cost assumes that the solver plays on, or a learner like the game's player.

use game2048_rules::{
    engine::{Board, Odds},
    record::Record,
};

use super::{
    Advice, BUDGET, Grade, Judgement,
    chance::{self, Manner},
    story::Marks,
};
use crate::solver::Solver;

/// A player is past the learners if they have made 512, with this accuracy over a sample of moves.
const STRONG_TOP: u8 = 9;
pub(super) const STRONG_ACCURACY: u8 = 90;
const SAMPLED_MOVES: usize = 48;

/// Whose play is assumed after the move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Viewpoint {
    Solver,
    Learner(Manner),
}

impl Viewpoint {
    pub fn for_game(record: &Record, solver: &mut Solver) -> Self {
        if !chance::is_modelled(record.board(), record.start().odds()) || is_strong(record, solver)
        {
            Self::Solver
        } else {
            Self::Learner(Manner::of_game(record))
        }
    }

    /// Where there is no model of a learner, the solver advises.
    pub fn advise(self, board: &Board, odds: Odds, solver: &mut Solver) -> Advice {
        let for_learner = match self {
            Self::Learner(manner) => Advice::for_learner(board, odds, &manner),
            Self::Solver => None,
        };
        for_learner.unwrap_or_else(|| Advice::of_hint(board, odds, solver))
    }
}

fn is_strong(record: &Record, solver: &mut Solver) -> bool {
    if record.board().top_exponent() < STRONG_TOP || record.len() < SAMPLED_MOVES {
        return false;
    }
    let (mut marks, odds) = (Marks::default(), record.start().odds());
    for index in (0..SAMPLED_MOVES).map(|sample| sample * record.len() / SAMPLED_MOVES) {
        let board = *record.game_at(index).board();
        let ratings = solver.rate(&board, odds, BUDGET);
        let judgement = record
            .step(index)
            .and_then(|step| Judgement::from_ratings(&board, odds, &ratings, step.direction));
        if let Some(judgement) = judgement.filter(|judgement| judgement.grade != Grade::Forced) {
            marks.add(judgement.shortfall());
        }
    }
    marks.accuracy() >= STRONG_ACCURACY
}
