//! Which moves the coach holds back, and how often.
//!
//! It goes by the solver's values, with which learners get further than by their own chances.

use game2048_rules::engine::{Board, Odds};

use super::{Advice, Grade};
use crate::solver::{Budget, Solver};

/// The coach speaks at most twice in 100 moves.
const QUIET_MOVES: usize = 50;

pub fn is_rested(warned_at: Option<usize>, moves: usize) -> bool {
    warned_at.is_none_or(|warned_at| moves.abs_diff(warned_at) >= QUIET_MOVES)
}

/// Rates a position, and returns only the moves that deserve a warning.
pub fn warnings(board: &Board, odds: Odds, solver: &mut Solver) -> Advice {
    let Advice { moves } =
        Advice::from_ratings(board, odds, &solver.rate(board, odds, Budget::PLAY));
    Advice {
        moves: moves
            .map(|judgement| judgement.filter(|judgement| judgement.grade == Grade::Blunder)),
    }
}
