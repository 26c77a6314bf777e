//! From the solver's values, a learner's chances or an exact table, to what a move costs a person.

use game2048_rules::engine::{Board, Direction, Odds};

use super::{
    Chance, Fact, Grade, chance::LearnerChances, flaws::spoils_formation, grade::Thresholds,
    stake::stake,
};
use crate::{
    solver::{Basis, Ratings, oblong},
    tables,
};

/// The solver mends a broken formation with ease, and a person seldom does.
const HARD_TO_MEND: f32 = 4.0;
/// A move that gives up this share of a learner's chance is at least an inaccuracy.
const LARGE_SHARE: f32 = 0.2;

/// How one move compares with the best move.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Judgement {
    pub played: Direction,
    pub best: Direction,
    pub grade: Grade,
    /// The share of what was at stake that the move gave up, from 0 to 1.
    pub cost: f32,
    pub worth: Worth,
    pub fact: Option<Fact>,
}

/// What the played move and the best one are worth.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Worth {
    ToSolver {
        played: f32,
        best: f32,
        basis: Basis,
        /// Whether the two values are points. If not, only their ratio has a meaning.
        are_points: bool,
        /// Whether the solver is strong enough here to call a move a mistake.
        is_sure: bool,
    },
    ToLearner(Chance),
    /// The chance with perfect play, from a table.
    Exactly(Chance),
}

impl Judgement {
    pub fn chance(&self) -> Option<Chance> {
        match self.worth {
            Worth::ToLearner(chance) => Some(chance),
            _ => None,
        }
    }

    pub fn exact_chance(&self) -> Option<Chance> {
        match self.worth {
            Worth::Exactly(chance) => Some(chance),
            _ => None,
        }
    }

    /// Whether the judgement rests on the solver's heuristic, or on a network that is weak in this position.
    pub fn is_approximate(&self) -> bool {
        matches!(self.worth, Worth::ToSolver { is_sure: false, .. })
    }

    /// What the move takes from an accuracy: its cost, or nothing if it is as good as the best move.
    pub(super) fn shortfall(&self) -> f32 {
        if self.grade == Grade::Best {
            0.0
        } else {
            self.cost
        }
    }

    /// The same grade and reason, with the fall in a learner's chance as the cost.
    pub(super) fn costed_by(self, chances: &LearnerChances) -> Option<Self> {
        let after = chances.of(self.played)?;
        let before = chances.of(self.best)?.max(after);
        Some(Self {
            cost: before - after,
            worth: Worth::ToLearner(Chance {
                goal: chances.goal,
                before,
                after,
            }),
            ..self
        })
    }

    /// Judges a move by the share of the best move's chance that it gives up. `None` if it moves no tile.
    pub fn from_table(
        goal: u8,
        chances: tables::PerfectChances,
        played: Direction,
    ) -> Option<Self> {
        let ((best, before), after) = (tables::best_move(chances)?, chances[played as usize]?);
        let cost = if before > 0.0 {
            1.0 - after / before
        } else {
            0.0
        };
        let is_forced = chances.iter().flatten().count() == 1;
        Some(Self {
            played,
            best,
            grade: if is_forced {
                Grade::Forced
            } else {
                Thresholds::TABLE.grade(cost)
            },
            cost,
            worth: Worth::Exactly(Chance {
                goal,
                before,
                after,
            }),
            fact: None,
        })
    }

    /// Judges a move by the fall in a learner's chance. `None` if `played` moves no tile.
    pub fn from_learner_chances(
        board: &Board,
        odds: Odds,
        chances: &LearnerChances,
        played: Direction,
    ) -> Option<Self> {
        let moves = chances.ranked();
        let (&(best, before), after) = (moves.first()?, chances.of(played)?);
        let cost = before - after;
        let grade = if moves.len() == 1 {
            Grade::Forced
        } else {
            // Where little chance is left, a few points are much of it.
            let is_large_share = cost >= Thresholds::LEARNER.good && cost >= LARGE_SHARE * before;
            Thresholds::LEARNER.grade(if is_large_share {
                cost.max(Thresholds::LEARNER.inaccuracy)
            } else {
                cost
            })
        };
        Some(Self {
            played,
            best,
            grade,
            cost,
            worth: Worth::ToLearner(Chance {
                goal: chances.goal,
                before,
                after,
            }),
            fact: (cost >= Thresholds::LEARNER.good)
                .then(|| Fact::find(board, odds, played, best))
                .flatten(),
        })
    }

    /// Judges a move by the share of the stake that it gives up. `None` if `played` moves no tile.
    pub fn from_ratings(
        board: &Board,
        odds: Odds,
        ratings: &Ratings,
        played: Direction,
    ) -> Option<Self> {
        let (best, best_value, played_value) = (
            ratings.best()?,
            ratings.best_value(),
            ratings.value(played)?,
        );
        let mut cost = (best_value - played_value).max(0.0) / stake(board, ratings);
        // The solver passes over a higher value only for a move that is far safer.
        let is_rash = played_value > best_value;
        let fact = (cost >= Thresholds::SOLVER.good || is_rash)
            .then(|| Fact::find(board, odds, played, best))
            .flatten();
        if is_rash && matches!(fact, Some(Fact::Risk { .. })) {
            cost = Thresholds::SOLVER.inaccuracy;
        } else if matches!(fact, Some(Fact::Corner { .. } | Fact::Gap { .. }))
            || (cost >= Thresholds::SOLVER.good && spoils_formation(board, played, best))
        {
            cost += (cost * (HARD_TO_MEND - 1.0)).min(Thresholds::SOLVER.mistake);
        }
        let grade = match ratings.values.iter().flatten().count() {
            1 => Grade::Forced,
            _ if is_rash && cost == 0.0 => Grade::Good,
            _ => Thresholds::SOLVER.grade(cost),
        };
        Some(Self {
            played,
            best,
            grade,
            cost: cost.min(1.0),
            worth: Worth::ToSolver {
                played: played_value,
                best: best_value,
                basis: ratings.basis(),
                are_points: ratings.basis() != Basis::Heuristic && !ratings.are_chances,
                is_sure: ratings.basis() != Basis::Heuristic && !oblong::is_weak_at(board),
            },
            fact,
        })
    }
}
