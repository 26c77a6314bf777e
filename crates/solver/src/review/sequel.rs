//! What a review knows only at the end: the cause, and the turning points with their better lines.

use game2048_rules::engine::{Direction, Game};

use super::{Advice, Cause, Judge, Verdict, Viewpoint};
use crate::solver::{Piece, Solver};

/// The moves that are shown of a better line.
const SEQUEL_MOVES: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Ending {
    pub cause: Option<Cause>,
    /// The turning points: that of the cause, and then the costliest. If none of them makes a puzzle to keep, an
    /// earlier escape follows.
    pub sequels: Vec<Sequel>,
    /// The player is past the lessons.
    pub is_expert: bool,
    /// The top tile was in a corner from when it was big.
    pub kept_corner: bool,
}

/// What could have been, at a turning point.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Sequel {
    pub index: usize,
    /// The better move and some good ones after it, with new tiles from the game's seed.
    pub moves: Vec<Direction>,
    /// All four moves, as the review judged them.
    pub advice: Advice,
    /// A judge that finds the same answer without knowing the player, so that the puzzle can be kept.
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
            advice: viewpoint.advise(game.board(), game.odds(), solver),
            judge: puzzle_judge(&game, verdict, solver),
            moves: better_line(game, verdict.best(), viewpoint, solver),
        }
    }
}

fn puzzle_judge(game: &Game, verdict: &Verdict, solver: &mut Solver) -> Option<Judge> {
    let judges = if verdict.chance().is_some() {
        &[Judge::Learner, Judge::Solver][..]
    } else {
        &[Judge::Solver]
    };
    judges.iter().copied().find(|judge| {
        let advice = judge.advise(game.board(), game.odds(), solver);
        let is_sound = |direction| {
            advice
                .of(direction)
                .is_some_and(|judgement| judgement.grade.is_sound())
        };
        is_sound(verdict.best()) && !is_sound(verdict.played())
    })
}

fn better_line(
    mut game: Game,
    first: Direction,
    viewpoint: Viewpoint,
    solver: &mut Solver,
) -> Vec<Direction> {
    let (mut moves, pieces) = (vec![first], Piece::needed_for(game.board()));
    game.play(first);
    // The line may make a tile that the game never did, whose weights a page has not downloaded.
    while moves.len() < SEQUEL_MOVES && Piece::needed_for(game.board()) == pieces {
        let advice = viewpoint.advise(game.board(), game.odds(), solver);
        let Some(best) = advice.best() else { break };
        game.play(best.played);
        moves.push(best.played);
    }
    moves
}
