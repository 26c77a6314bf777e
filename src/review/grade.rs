//! From the solver's values, or a learner's chances, to what a move costs a person.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{chance::LearnerChances, facts::Fact};
use crate::{
    engine::{Board, Direction, Odds},
    rounding::percent,
    solver::{Basis, Ratings},
    tables,
};

/// The lowest cost of a good move, an inaccuracy, a mistake and a blunder.
const COSTS: [f32; 4] = [0.004, 0.04, 0.1, 0.25];
/// The same, as falls in a learner's chance. The model's own error is about the first of them.
const FALLS: [f32; 4] = [0.015, 0.05, 0.12, 0.25];
/// The same, against an exact table, where a small loss is no error of the measure.
const EXACT_COSTS: [f32; 4] = [0.0001, 0.01, 0.04, 0.15];
/// The stake of a game that is under way: this many points, and this many more for each unit of
/// its tile sum. `lab grades` checks that they rank planted mistakes as the costliest moves.
const BASE_STAKE: f32 = 2000.0;
const STAKE_PER_TILE_SUM: f32 = 70.0;
/// Added in the opening, where the network's values are mostly noise. It halves by a tile sum of
/// `OPENING_TILE_SUM`.
const OPENING_STAKE: f32 = 75_000.0;
const OPENING_TILE_SUM: f32 = 20.0;
/// A lost game's stake is its tile sum, up to these.
const HIGHEST_NETWORK_FLOOR: f32 = 30_000.0;
const HIGHEST_EXACT_FLOOR: f32 = 64.0;
/// The solver mends a broken corner or edge with ease, and a person seldom does.
const HARD_TO_MEND: f32 = 4.0;

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Grade {
    /// The best move, or one as good.
    Best,
    /// Close to the best.
    Good,
    /// A small loss.
    Inaccuracy,
    /// A clear loss.
    Mistake,
    /// A loss that puts the game at risk.
    Blunder,
    /// The only move.
    Forced,
}

impl Grade {
    /// Every grade, in the order of the variants.
    pub const ALL: [Self; 6] = [
        Self::Best,
        Self::Good,
        Self::Inaccuracy,
        Self::Mistake,
        Self::Blunder,
        Self::Forced,
    ];

    /// `best`, `good`, `inaccuracy`, `mistake`, `blunder` or `forced`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
            Self::Forced => "forced",
        }
    }

    fn of_cost(cost: f32, floors: [f32; 4]) -> Self {
        Self::ALL[floors.iter().filter(|&&floor| cost >= floor).count()]
    }

    /// Whether the move is the best one, or about as good.
    pub(crate) const fn is_sound(self) -> bool {
        matches!(self, Self::Best | Self::Good | Self::Forced)
    }

    /// Whether this is a mistake or a blunder.
    pub const fn is_serious(self) -> bool {
        matches!(self, Self::Mistake | Self::Blunder)
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text is not the name of a [`Grade`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a grade is best, good, inaccuracy, mistake, blunder or forced")]
#[non_exhaustive]
pub struct UnknownGrade;

impl FromStr for Grade {
    type Err = UnknownGrade;

    fn from_str(text: &str) -> Result<Self, UnknownGrade> {
        let mut all = Self::ALL.into_iter();
        all.find(|grade| grade.name().eq_ignore_ascii_case(text))
            .ok_or(UnknownGrade)
    }
}

/// How likely a player of this style and strength is to make the next big tile.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Chance {
    /// The tile's exponent.
    pub goal: u8,
    /// From 0 to 1, with the best move still to be had.
    pub before: f32,
    /// From 0 to 1, after the played move and before its new tile.
    pub after: f32,
}

impl Chance {
    /// Before and after, in percent. An estimate is never shown as a certainty.
    pub(crate) fn percents(self) -> [u8; 2] {
        [self.before, self.after].map(shown_percent)
    }
}

/// Only a certainty is 0 or 100.
pub(crate) fn shown_percent(chance: f32) -> u8 {
    match chance {
        ..=0.0 => 0,
        1.0.. => 100,
        _ => percent(chance).clamp(1, 99),
    }
}

/// One move beside the best one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Judgement {
    pub played: Direction,
    pub best: Direction,
    pub grade: Grade,
    /// From 0 to 1: the share of what was at stake that the move gave up.
    pub cost: f32,
    pub worth: Worth,
    pub fact: Option<Fact>,
}

/// What the played move and the best one are worth.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Worth {
    ToSolver {
        played: f32,
        best: f32,
        basis: Basis,
    },
    ToLearner(Chance),
    /// With perfect play, from a table.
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

    /// Its cost is the share of the best move's chance that it gives up. `None` if it moves no tile.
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
                Grade::of_cost(cost, EXACT_COSTS)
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

    /// Whether it rests on the solver's rule of thumb.
    pub fn is_approximate(&self) -> bool {
        matches!(
            self.worth,
            Worth::ToSolver {
                basis: Basis::Heuristic,
                ..
            }
        )
    }

    /// `None` if `played` moves no tile.
    pub fn for_learner(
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
            Grade::of_cost(cost, FALLS)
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
            fact: (cost >= FALLS[0])
                .then(|| Fact::find(board, odds, played, best))
                .flatten(),
        })
    }

    /// `None` if `played` moves no tile.
    pub fn new(board: &Board, odds: Odds, ratings: &Ratings, played: Direction) -> Option<Self> {
        let (best, best_value, played_value) = (
            ratings.best()?,
            ratings.best_value(),
            ratings.value(played)?,
        );
        let mut cost = (best_value - played_value).max(0.0) / stake(board, ratings);
        // The solver passes over a higher value only for a move that is far safer.
        let is_rash = played_value > best_value;
        let fact = (cost >= COSTS[0] || is_rash)
            .then(|| Fact::find(board, odds, played, best))
            .flatten();
        match fact {
            Some(Fact::Corner { .. } | Fact::Gap { .. }) => {
                cost += (cost * (HARD_TO_MEND - 1.0)).min(COSTS[2])
            }
            Some(Fact::Risk { .. }) if is_rash => cost = COSTS[1],
            _ => {}
        }
        let grade = match ratings.values.iter().flatten().count() {
            1 => Grade::Forced,
            _ if is_rash && cost == 0.0 => Grade::Good,
            _ => Grade::of_cost(cost, COSTS),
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
            },
            fact,
        })
    }
}

/// What losses and luck are measured against.
///
/// The network expects a vast score from any early position, since it would repair almost
/// anything, and beside that a person's real errors look like nothing. So the stake is capped by
/// the size of the game so far, except in the opening, where the network's values are mostly
/// noise and little can go wrong. It has a floor too: a lost game has nothing left to throw away.
pub(crate) fn stake(board: &Board, ratings: &Ratings) -> f32 {
    let (value, tiles) = (ratings.best_value(), board.tile_sum() as f32);
    match ratings.basis() {
        Basis::Network => {
            let opening = OPENING_STAKE * OPENING_TILE_SUM / (tiles + OPENING_TILE_SUM);
            let cap = BASE_STAKE + STAKE_PER_TILE_SUM * tiles + opening;
            value.min(cap).max(tiles.min(HIGHEST_NETWORK_FLOOR))
        }
        Basis::Exact => value.max(tiles.min(HIGHEST_EXACT_FLOOR)),
        Basis::Heuristic => value.max(f32::MIN_POSITIVE),
    }
}
