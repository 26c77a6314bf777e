use std::fmt;

use game2048_rules::{
    engine::{Odds, Size},
    record::Start,
};
use serde::{Deserialize, Serialize};

/// Games whose scores can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Category {
    pub size: Size,
    pub odds: Odds,
}

impl Category {
    pub const CLASSIC: Self = Self {
        size: Size::CLASSIC,
        odds: Odds::Classic,
    };

    pub fn of(start: &Start) -> Self {
        Self {
            size: start.size(),
            odds: start.odds(),
        }
    }
}

/// A category is written as it stands in a key: `4x4.classic`.
impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.size, self.odds)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Best {
    pub score: u64,
    pub without_help: u64,
}

impl Best {
    pub fn unhelped(score: u64) -> Self {
        Self {
            score,
            without_help: score,
        }
    }

    /// `None` if `other` beats neither score.
    pub fn raised_by(self, other: Self) -> Option<Self> {
        let raised = Self {
            score: self.score.max(other.score),
            without_help: self.without_help.max(other.without_help),
        };
        (raised != self).then_some(raised)
    }
}

/// The best of each category. It can only rise.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Bests(
    /// In order. A map would add a kilobyte to the first download.
    Vec<(Category, Best)>,
);

impl Bests {
    pub fn get(&self, category: Category) -> Best {
        let found = self.iter().find(|&(other, _)| other == category);
        found.map_or(Best::default(), |(_, best)| best)
    }

    /// Returns whether anything rose.
    pub fn raise(&mut self, category: Category, best: Best) -> bool {
        let raised = self.get(category).raised_by(best);
        if let Some(best) = raised {
            self.0.retain(|&(other, _)| other != category);
            let place = self.0.partition_point(|&(other, _)| other < category);
            self.0.insert(place, (category, best));
        }
        raised.is_some()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Category, Best)> {
        self.0.iter().copied()
    }
}
