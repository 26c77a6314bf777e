//! Positions with a clear answer, from a player's games or from a simulated one.

use game2048_rules::engine::{
    Board, Direction, Game, Odds, Size, WINNING_EXPONENT, points_to_make,
};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

use super::{
    Advice, Fact, Habit, Judgement, Viewpoint,
    chance::{LearnerChances, Manner, is_modelled},
};
use crate::{solver::Solver, tables::Exercise};

/// A wrong move has to cost this much more than any right one.
const CLEAR_GAP: f32 = 0.04;
/// The simulated player takes any move whose chance is within this of the best.
const CARELESSNESS: f32 = 0.02;
/// The generator starts to look for a puzzle once its game has a 128, and plays up to `MOST_MOVES_SKIPPED` more first.
const PUZZLE_TOP: u8 = 7;
const MOST_MOVES_SKIPPED: u64 = 200;
/// Anyone may be given a 256, as smaller boards seldom have only one right move.
const LOWEST_LIMIT: u8 = 8;
/// Some habits seldom matter before there is a 512.
const LOWEST_LIMIT_ON_HABIT: u8 = 9;

/// Who says which move of a puzzle is right. Its variants are part of the notebook's format.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Judge {
    Solver,
    /// The chances of a casual player decide.
    Learner,
    Table(Exercise),
}

impl Judge {
    /// Whether the answer for this position comes from the solver, and so depends on its weights.
    pub fn asks_solver(self, board: &Board, odds: Odds) -> bool {
        match self {
            Self::Solver => true,
            Self::Learner => !is_modelled(board, odds),
            Self::Table(exercise) => !exercise.applies_to(board),
        }
    }

    /// A table is not asked here, as it answers a slice at a time. The solver stands in for one that
    /// does not apply.
    pub fn advise(self, board: &Board, odds: Odds, solver: &mut Solver) -> Advice {
        let viewpoint = match self {
            Self::Solver | Self::Table(_) => Viewpoint::Solver,
            Self::Learner => Viewpoint::Learner(Manner::CASUAL.at_home_on(board)),
        };
        viewpoint.advise(board, odds, solver)
    }
}

/// Whether both find the same moves right.
fn are_agreed(advice: &Advice, other: &Advice) -> bool {
    let right = |advice: &Advice| {
        advice
            .moves
            .map(|judgement| judgement.map(|judgement| judgement.grade.is_sound()))
    };
    right(advice) == right(other)
}

/// Whether each move is plainly right or plainly wrong, and the board shows why for each wrong one.
fn is_clear(advice: &Advice) -> bool {
    let judgements = || advice.moves.iter().flatten();
    let (right, wrong): (Vec<&Judgement>, Vec<_>) =
        judgements().partition(|judgement| judgement.grade.is_sound());
    let worst_right = right.iter().map(|right| right.cost).fold(0.0, f32::max);
    wrong.iter().any(|wrong| wrong.grade.is_serious())
        && wrong
            .iter()
            .all(|wrong| wrong.fact.is_some() && wrong.cost >= worst_right + CLEAR_GAP)
}

/// A classic position with one right move out of at least three. With a `habit`, more may be right, and the most
/// tempting wrong move goes against it.
pub fn generate(
    best_score: u64,
    habit: Option<Habit>,
    seed: u64,
    solver: &mut Solver,
) -> (Board, Advice) {
    let (odds, highest) = (
        Odds::Classic,
        highest_tile_for(best_score).max(habit.map_or(0, |_| LOWEST_LIMIT_ON_HABIT)),
    );
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut skipped = random.next_u64() % MOST_MOVES_SKIPPED;
    let mut game = Game::new(Size::CLASSIC, odds, random.next_u64());
    loop {
        let board = *game.board();
        let moves = LearnerChances::new(&board, odds, &Manner::CASUAL.at_home_on(&board))
            .map_or(Vec::new(), |chances| chances.ranked());
        if board.top_exponent() > highest {
            game = Game::new(Size::CLASSIC, odds, random.next_u64());
            continue;
        }
        if board.top_exponent() >= PUZZLE_TOP {
            skipped = skipped.saturating_sub(1);
            if skipped == 0
                && if habit.is_some() {
                    has_wrong_move(&moves)
                } else {
                    has_one_answer(&moves)
                }
            {
                let advice = Judge::Learner.advise(&board, odds, solver);
                let careful = Viewpoint::Learner(Manner::CAREFUL.at_home_on(&board));
                let tempts_against = advice
                    .contrast()
                    .and_then(|wrong| wrong.fact)
                    .map(Fact::habit);
                let is_fit = if habit.is_some() {
                    habit == tempts_against
                } else {
                    is_clear(&advice)
                };
                if is_fit && are_agreed(&advice, &careful.advise(&board, odds, solver)) {
                    return (board, advice);
                }
            }
        }
        if let Some(direction) = careless_choice(&moves, &mut random) {
            game.play(direction);
        } else {
            game = Game::new(Size::CLASSIC, odds, random.next_u64());
        }
    }
}

/// The largest tile that such a score can have made, so that a beginner meets boards like their own.
fn highest_tile_for(best_score: u64) -> u8 {
    let mut tiles = LOWEST_LIMIT..=WINNING_EXPONENT;
    tiles
        .rfind(|&tile| points_to_make(tile) <= best_score)
        .unwrap_or(LOWEST_LIMIT)
}

/// Whether the likeliest of three or more moves is far ahead, without making the goal at once.
fn has_one_answer(ranked: &[(Direction, f32)]) -> bool {
    match *ranked {
        [(_, best), (_, second), _, ..] => best < 1.0 && best - second > 2.0 * CLEAR_GAP,
        _ => false,
    }
}

fn has_wrong_move(ranked: &[(Direction, f32)]) -> bool {
    matches!(*ranked, [(_, best), _, .., (_, worst)] if best < 1.0 && best - worst > 2.0 * CLEAR_GAP)
}

/// Picks any move that is nearly as good as the first. `None` if the game is over.
fn careless_choice(ranked: &[(Direction, f32)], random: &mut impl Rng) -> Option<Direction> {
    let &(_, best) = ranked.first()?;
    let near_best = ranked.partition_point(|&(_, chance)| chance + CARELESSNESS >= best);
    let &(direction, _) = ranked[..near_best].choose(random)?;
    Some(direction)
}
