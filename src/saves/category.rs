use serde::{Deserialize, Serialize};

use crate::engine::{Odds, Size};

/// Games whose scores can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Category {
    pub size: Size,
    pub odds: Odds,
    pub ranked: bool,
}

impl Category {
    pub fn standing(self) -> &'static str {
        if self.ranked { "ranked" } else { "practice" }
    }
}

/// The best score of each category. It can only rise.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Bests(Vec<(Category, u64)>);

impl Bests {
    pub fn get(&self, category: Category) -> u64 {
        self.0
            .iter()
            .find(|best| best.0 == category)
            .map_or(0, |best| best.1)
    }

    /// Returns whether `score` is a new best.
    pub fn raise(&mut self, category: Category, score: u64) -> bool {
        let is_higher = score > self.get(category);
        if is_higher {
            self.0.retain(|best| best.0 != category);
            self.0.push((category, score));
        }
        is_higher
    }

    pub fn all(&self) -> &[(Category, u64)] {
        &self.0
    }
}
