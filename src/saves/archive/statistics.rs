//! The archive's running totals, and the latest results of each category.

use std::collections::BTreeMap;

use futures::future::join_all;
use serde::{Deserialize, Serialize};

use super::{Archive, Change, ROWS, Row};
use crate::saves::{
    Category, Summary,
    format::{self, Format},
};

const TOTALS: Format<Totals> = Format::new(1);

/// The most games in the chart.
const CHARTED_GAMES: usize = 200;

/// The finished games of one category that are scored, added up.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Statistics {
    totals: Totals,
    /// Oldest first.
    pub latest: Vec<Row>,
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

fn results_prefix(category: Category) -> String {
    format!("result/{category}/")
}

fn totals_key(category: Category) -> String {
    format!("total/{category}")
}

impl Archive {
    /// A game is in the totals for as long as it has a key among the results, so it is never counted twice.
    pub async fn count_result(&mut self, row: &Row, change: Change) {
        let (summary, category) = (&row.summary, row.summary.category());
        if !summary.is_finished() {
            return;
        }
        let key = results_prefix(category) + &row.place();
        let is_due = match (change, self.0.get(&key).await) {
            (Change::Add, None) => summary.standing().is_scored(),
            (Change::Remove, Some(_)) => true,
            _ => false,
        };
        if is_due {
            self.0.set(key, change.entry(format::MARK.write(&())));
            let mut totals = self.totals(category).await;
            totals.count(summary, change);
            self.0
                .set(totals_key(category), Some(TOTALS.write(&totals)));
        }
    }

    async fn totals(&self, category: Category) -> Totals {
        let text = self.0.get(&totals_key(category)).await;
        text.and_then(|text| TOTALS.read(&text).ok())
            .unwrap_or_default()
    }

    pub async fn statistics(&self, category: Category, now: u64) -> Statistics {
        let prefix = results_prefix(category);
        let results = self.latest(&prefix, CHARTED_GAMES, now).await;
        let row_keys: Vec<String> = results
            .iter()
            .map(|(key, _)| key.replace(&prefix, ROWS))
            .collect();
        let texts = join_all(row_keys.iter().rev().map(|key| self.0.get(key))).await;
        Statistics {
            totals: self.totals(category).await,
            latest: texts
                .iter()
                .flatten()
                .filter_map(|text| Row::read(text))
                .collect(),
        }
    }
}
