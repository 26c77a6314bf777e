//! What a review knows only at the end: the cause, and the turning points with their better lines.

use game2048_rules::engine::{Direction, Game};

use super::{BUDGET, Cause, Verdict};
use crate::solver::{Piece, Solver};

/// The moves that are shown of a better line.
const SEQUEL_MOVES: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Ending {
    pub cause: Option<Box<Cause>>,
    /// The turning points: the cause's move if it had a better one, and then the costliest.
    pub sequels: Vec<Sequel>,
    /// The player is past the lessons.
    pub is_expert: bool,
}

/// What could have been, at a turning point.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Sequel {
    pub index: usize,
    /// The better move and some good ones after it, with new tiles from the game's seed.
    pub moves: Vec<Direction>,
}

impl Sequel {
    /// `game` is as it stood before the move of the verdict.
    pub(super) fn new(mut game: Game, verdict: &Verdict, solver: &mut Solver) -> Self {
        let (mut moves, pieces) = (vec![verdict.best()], Piece::needed_for(game.board()));
        game.play(verdict.best());
        // The line may make a tile that the game never did, whose weights a page has not downloaded.
        while moves.len() < SEQUEL_MOVES
            && Piece::needed_for(game.board()) == pieces
            && let Some(best) = solver.best_move(game.board(), game.odds(), BUDGET)
        {
            game.play(best);
            moves.push(best);
        }
        Self {
            index: verdict.index,
            moves,
        }
    }
}
