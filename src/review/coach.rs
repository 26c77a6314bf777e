//! Which moves the coach holds back, and how often.

use super::{Advice, Grade, Viewpoint, chance::Manner};
use crate::{
    engine::{Board, Odds},
    solver::Solver,
};

/// The coach speaks at most twice in 100 moves.
const QUIET_MOVES: usize = 50;

pub(crate) fn is_rested(warned_at: Option<usize>, moves: usize) -> bool {
    warned_at.is_none_or(|warned_at| moves.abs_diff(warned_at) >= QUIET_MOVES)
}

/// Only the moves that deserve a warning.
pub(crate) fn warnings(board: &Board, odds: Odds, solver: &mut Solver) -> Advice {
    let env = |n: &str| std::env::var(n).map_or(0.2, |v| v.parse::<f32>().unwrap());
    let advice = Viewpoint::Learner(
        (if env("S") > 0.0 {
            Manner::CAREFUL
        } else {
            Manner::CASUAL
        })
        .at_home_on(board),
    )
    .advise(board, odds, solver);
    let lo = |p: f32| {
        let p = p.clamp(0.001, 0.999);
        (p / (1.0 - p)).ln()
    };
    Advice {
        moves: advice.moves.map(|judgement| {
            judgement.filter(|judgement| match judgement.chance() {
                Some(c) => judgement.cost >= env("F") && lo(c.before) - lo(c.after) >= env("L"),
                None => judgement.grade == Grade::Blunder,
            })
        }),
    }
}
