//! All four moves of a position, judged from one viewpoint.

use game2048_rules::engine::{Board, Direction, Odds};

use super::{
    Grade, Judgement,
    chance::{LearnerChances, Manner},
};
use crate::{
    solver::{Budget, Piece, Ratings, Solver},
    tables,
};

/// The budget of the review's first look at a move, which takes about a millisecond in a browser.
pub const BUDGET: Budget = Budget::nodes(20_000);

/// In the early game on 4x4 a deeper search gains little, and a review has many bad moves to grade as a hint would.
pub(super) fn hint_budget(board: &Board) -> Budget {
    if Piece::needed_for(board) == [Piece::Early] {
        BUDGET
    } else {
        Budget::HINT
    }
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Advice {
    pub moves: [Option<Judgement>; 4],
}

impl Advice {
    /// The advice that a hint gives. The coach, a review and its puzzles go by it too.
    pub fn of_hint(board: &Board, odds: Odds, solver: &mut Solver) -> Self {
        Self::from_ratings(board, odds, &solver.rate(board, odds, hint_budget(board)))
    }

    pub fn from_ratings(board: &Board, odds: Odds, ratings: &Ratings) -> Self {
        Self {
            moves: Direction::ALL
                .map(|played| Judgement::from_ratings(board, odds, ratings, played)),
        }
    }

    pub fn for_learner(board: &Board, odds: Odds, manner: &Manner) -> Option<Self> {
        let chances = LearnerChances::new(board, odds, manner)?;
        Some(Self {
            moves: Direction::ALL
                .map(|played| Judgement::from_learner_chances(board, odds, &chances, played)),
        })
    }

    pub fn from_table(goal: u8, chances: tables::PerfectChances) -> Self {
        Self {
            moves: Direction::ALL.map(|played| Judgement::from_table(goal, chances, played)),
        }
    }

    /// `None` if the move is blocked.
    pub fn of(&self, direction: Direction) -> Option<&Judgement> {
        self.moves[direction as usize].as_ref()
    }

    /// The judgement of the best move, or `None` if the game is over.
    pub fn best(&self) -> Option<&Judgement> {
        self.moves
            .iter()
            .flatten()
            .find(|judgement| judgement.played == judgement.best)
    }

    /// The cost of the best of the other moves, or 0 if there is none.
    pub(super) fn lowest_cost_without(&self, played: Direction) -> f32 {
        let others = self
            .moves
            .iter()
            .flatten()
            .filter(|other| other.played != played);
        let costs = others.map(|other| other.cost);
        costs.reduce(f32::min).unwrap_or(0.0)
    }

    /// The worse move that tells most about the best one: the likeliest to tempt, among those that
    /// have a fact against them.
    pub fn contrast(&self) -> Option<&Judgement> {
        let worse = self
            .moves
            .iter()
            .flatten()
            .filter(|other| other.grade != Grade::Best && other.fact.is_some());
        worse.min_by(|one, other| {
            let is_sound = |judgement: &Judgement| judgement.grade.is_sound();
            is_sound(one)
                .cmp(&is_sound(other))
                .then(one.cost.total_cmp(&other.cost))
        })
    }
}
