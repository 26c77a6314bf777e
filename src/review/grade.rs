//! From the solver's values to what a move costs a person.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::facts::Fact;
use crate::{
    engine::{Board, Direction, Odds},
    solver::{Basis, Ratings},
};

/// The lowest cost of a good move, an inaccuracy, a mistake and a blunder.
const COSTS: [f32; 4] = [0.004, 0.04, 0.1, 0.25];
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
        Basis::Network => {
            let opening = OPENING_STAKE * OPENING_TILE_SUM / (tiles + OPENING_TILE_SUM);
            let cap = BASE_STAKE + STAKE_PER_TILE_SUM * tiles + opening;
            value.min(cap).max(tiles.min(HIGHEST_NETWORK_FLOOR))
        }
        Basis::Exact => value.max(tiles.min(HIGHEST_EXACT_FLOOR)),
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
}
