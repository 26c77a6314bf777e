//! From the solver's values to what a move costs a person.

use serde::{Deserialize, Serialize};

use super::facts::Fact;
use crate::{
    engine::{Board, Direction, Odds},
    solver::{Basis, Ratings},
};

/// The lowest cost of a good move, an inaccuracy, a mistake and a blunder.
const COSTS: [f32; 4] = [0.004, 0.04, 0.1, 0.25];
/// The solver mends a broken corner or edge with ease, and a person seldom does.
const HARD_TO_MEND: f32 = 4.0;

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Grade {
    /// The solver's move, or one as good.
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
    /// `best`, `good`, `inaccuracy`, `mistake`, `blunder` or `forced`.
    pub const fn name(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder", "forced"][self as usize]
    }

    /// Whether this is a mistake or a blunder.
    pub const fn is_serious(self) -> bool {
        matches!(self, Self::Mistake | Self::Blunder)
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
    pub played_value: f32,
    pub best_value: f32,
    pub basis: Basis,
    pub fact: Option<Fact>,
}

impl Judgement {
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
        let grades = [
            Grade::Best,
            Grade::Good,
            Grade::Inaccuracy,
            Grade::Mistake,
            Grade::Blunder,
        ];
        let grade = match ratings.values.iter().flatten().count() {
            1 => Grade::Forced,
            _ if is_rash && cost == 0.0 => Grade::Good,
            _ => grades[COSTS.iter().filter(|&&floor| cost >= floor).count()],
        };
        Some(Self {
            played,
            best,
            grade,
            cost: cost.min(1.0),
            played_value,
            best_value,
            basis: ratings.basis(),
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
        Basis::Network => value
            .min(2000.0 + 70.0 * tiles + 1.5e6 / (tiles + 20.0))
            .max(tiles.min(30_000.0)),
        Basis::Exact => value.max(tiles.min(64.0)),
        Basis::Heuristic => value.max(f32::MIN_POSITIVE),
    }
}

/// All four moves of a position, judged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Advice {
    pub moves: [Option<Judgement>; 4],
}

impl Advice {
    pub fn new(board: &Board, odds: Odds, ratings: &Ratings) -> Self {
        Self {
            moves: Direction::ALL.map(|played| Judgement::new(board, odds, ratings, played)),
        }
    }

    /// The judgement of the best move, or `None` if the game is over.
    pub fn best(&self) -> Option<&Judgement> {
        self.moves
            .iter()
            .flatten()
            .find(|judgement| judgement.played == judgement.best)
    }
}
