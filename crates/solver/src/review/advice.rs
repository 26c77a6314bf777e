//! All four moves of a position, judged from one viewpoint.

use game2048_rules::engine::{Board, Direction, Odds};

use super::{
    Grade, Judgement,
    chance::{LearnerChances, Manner},
};
use crate::{
    solver::{Budget, Ratings},
    tables,
};

/// The review's budget, which takes about a millisecond a move in a browser.
pub const BUDGET: Budget = Budget::nodes(12_000);

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Advice {
    pub moves: [Option<Judgement>; 4],
}

impl Advice {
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
