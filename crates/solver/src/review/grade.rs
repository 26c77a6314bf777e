//! The grades, and the costs at which they begin.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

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

    /// Whether the move is the best one, or about as good.
    #[doc(hidden)]
    pub const fn is_sound(self) -> bool {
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

/// The lowest cost of each grade below the best.
pub(super) struct Thresholds {
    pub good: f32,
    pub inaccuracy: f32,
    pub mistake: f32,
    pub blunder: f32,
}

impl Thresholds {
    /// The thresholds for a share of the solver's stake.
    pub const SOLVER: Self = Self {
        good: 0.004,
        inaccuracy: 0.04,
        mistake: 0.1,
        blunder: 0.25,
    };
    /// The thresholds for a fall in a learner's chance. The model's own error is about the first of them.
    pub const LEARNER: Self = Self {
        good: 0.015,
        inaccuracy: 0.05,
        mistake: 0.12,
        blunder: 0.25,
    };
    /// Against an exact table, where a small loss is no error of the measure.
    pub const TABLE: Self = Self {
        good: 0.0001,
        inaccuracy: 0.01,
        mistake: 0.04,
        blunder: 0.15,
    };

    pub fn grade(&self, cost: f32) -> Grade {
        if cost >= self.blunder {
            Grade::Blunder
        } else if cost >= self.mistake {
            Grade::Mistake
        } else if cost >= self.inaccuracy {
            Grade::Inaccuracy
        } else if cost >= self.good {
            Grade::Good
        } else {
            Grade::Best
        }
    }
}
