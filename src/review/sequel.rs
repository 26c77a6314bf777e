//! The better line at a turning point, and whether its position makes a puzzle.

use serde::{Deserialize, Serialize};

use super::{Judge, Verdict, Viewpoint, puzzles};
use crate::{
    engine::{Direction, Game},
    solver::Solver,
};

/// The moves that are shown of a better line.
const SEQUEL_MOVES: usize = 5;

/// What could have been, at a turning point.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sequel {
    pub index: usize,
    /// The better move and some good ones after it, with new tiles from the game's seed.
    pub moves: Vec<Direction>,
    /// `None` if the position has no answer clear enough for a puzzle.
    pub judge: Option<Judge>,
}

impl Sequel {
    /// `game` is as it stood before the move of the verdict.
    pub(super) fn new(
        game: Game,
        verdict: &Verdict,
        viewpoint: Viewpoint,
        solver: &mut Solver,
    ) -> Self {
        Self {
            index: verdict.index,
            judge: puzzle_judge(&game, verdict, viewpoint, solver),
            moves: better_line(game, verdict.best(), viewpoint, solver),
        }
    }
}

fn puzzle_judge(
    game: &Game,
    verdict: &Verdict,
    viewpoint: Viewpoint,
    solver: &mut Solver,
) -> Option<Judge> {
    let judge = match viewpoint {
        Viewpoint::Solver => Judge::Solver,
        Viewpoint::Learner(_) => Judge::Learner,
    };
    let answer = judge.advise(game.board(), game.odds(), solver);
    let second_opinion = viewpoint.advise(game.board(), game.odds(), solver);
    let is_puzzle = puzzles::is_clear(&answer, &second_opinion)
        && !verdict.grade().is_sound()
        && answer
            .best()
            .is_some_and(|best| best.played == verdict.best());
    is_puzzle.then_some(judge)
}

fn better_line(
    mut game: Game,
    first: Direction,
    viewpoint: Viewpoint,
    solver: &mut Solver,
) -> Vec<Direction> {
    let mut moves = vec![first];
    game.play(first);
    while moves.len() < SEQUEL_MOVES {
        let advice = viewpoint.advise(game.board(), game.odds(), solver);
        let Some(best) = advice.best() else { break };
        game.play(best.played);
        moves.push(best.played);
    }
    moves
}
