use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize};

use crate::engine::{Odds, Size};

/// Games whose scores can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Category {
    pub size: Size,
    pub odds: Odds,
    pub ranked: bool,
}

/// As it stands in a key: `4x4.classic.ranked`.
impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let standing = if self.ranked { "ranked" } else { "practice" };
        write!(f, "{}.{}.{standing}", self.size, self.odds)
    }
}

/// The best score of each category. It can only rise.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Bests(BTreeMap<Category, u64>);

impl Bests {
    pub fn get(&self, category: Category) -> u64 {
        self.0.get(&category).copied().unwrap_or(0)
    }

    /// Returns whether `score` is a new best.
    pub fn raise(&mut self, category: Category, score: u64) -> bool {
        let is_higher = score > self.get(category);
        if is_higher {
            self.0.insert(category, score);
        }
        is_higher
    }

    pub fn iter(&self) -> impl Iterator<Item = (Category, u64)> {
        self.0.iter().map(|(&category, &score)| (category, score))
    }
}
