use game2048_rules::engine::Direction;
use serde::{Deserialize, Serialize};

/// What the values of [`Ratings`] rest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Basis {
    /// The best possible mean of the points still to come.
    Exact,
    /// A network's estimate of the points still to come, with strong play from here on. From 8192 on
    /// it is a chance of getting through, on the scale of points, so only the ratios are to be trusted.
    Network,
    /// A rule of thumb. Only the ratio between two values has a meaning, and an approximate one.
    Heuristic,
}

/// How the four moves of a position compare.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ratings {
    pub(crate) values: [Option<f32>; 4],
    pub(crate) best: Option<Direction>,
    pub(crate) basis: Basis,
    /// Whether the values are chances, scaled to points. Only their ratios are then worth telling.
    pub(crate) are_chances: bool,
}

impl Ratings {
    /// The move to play, or `None` if the game is over. It has the highest value, unless another
    /// is far more likely to survive the next few turns.
    pub fn best(&self) -> Option<Direction> {
        self.best
    }

    /// The value of a move, or `None` if it moves no tile.
    pub fn value(&self, direction: Direction) -> Option<f32> {
        self.values[direction as usize]
    }

    /// What the values rest on.
    pub fn basis(&self) -> Basis {
        self.basis
    }

    pub(crate) fn best_value(&self) -> f32 {
        self.best.and_then(|best| self.value(best)).unwrap_or(0.0)
    }
}
