//! The archive's running totals, and the latest scores of each category.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Archive, Change};
use crate::saves::{
    Category, Summary, Transaction,
    database::with_prefix,
    format::{self, Format},
};

const TOTALS: Format<Totals> = Format::new(1);

/// The most games in the chart of scores.
const CHARTED_GAMES: usize = 200;

/// The finished games of one category that were played from scratch, added up.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Statistics {
    totals: Totals,
    /// The latest scores, oldest first.
    pub scores: Vec<u64>,
}

impl Statistics {
    pub fn games(&self) -> u64 {
        self.totals.games_by_top.values().sum()
    }

    /// Rounded to the nearest point.
    pub fn mean(&self) -> Option<u64> {
        self.totals
            .points
            .saturating_add(self.games() / 2)
            .checked_div(self.games())
    }

    /// The exponents of the games' highest tiles, lowest first.
    pub fn top_tiles(&self) -> impl DoubleEndedIterator<Item = u8> {
        self.totals.games_by_top.keys().copied()
    }

    pub fn games_reaching(&self, exponent: u8) -> u64 {
        self.totals
            .games_by_top
            .range(exponent..)
            .map(|(_, games)| games)
            .sum()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Totals {
    points: u64,
    games_by_top: BTreeMap<u8, u64>,
}

impl Totals {
    fn count(&mut self, summary: &Summary, change: Change) {
        self.points = change.apply(self.points, summary.outcome.score);
        let games = self.games_by_top.entry(summary.outcome.top).or_default();
        *games = change.apply(*games, 1);
        self.games_by_top.retain(|_, games| *games > 0);
    }
}

impl<T: Transaction> Archive<T> {
    /// `place` is the game's place in the lists.
    pub(super) async fn count_result(&mut self, summary: &Summary, place: &str, change: Change) {
        let category = summary.category();
        let score = format::NUMBER.write(&summary.outcome.score);
        self.0
            .set(format!("score/{category}/{place}"), change.entry(score));
        let mut totals = self.totals(category).await;
        totals.count(summary, change);
        self.0
            .set(format!("totals/{category}"), Some(TOTALS.write(&totals)));
    }

    async fn totals(&self, category: Category) -> Totals {
        let text = self.0.get(&format!("totals/{category}")).await;
        text.and_then(|text| TOTALS.read(&text).ok())
            .unwrap_or_default()
    }

    pub async fn statistics(&self, category: Category) -> Statistics {
        let latest = self
            .0
            .scan(with_prefix(&format!("score/{category}/")), CHARTED_GAMES)
            .await;
        let scores = latest
            .iter()
            .rev()
            .filter_map(|(_, text)| format::NUMBER.read(text).ok());
        Statistics {
            scores: scores.collect(),
            totals: self.totals(category).await,
        }
    }
}
