//! The archive's running totals, and the latest results of each category.

use std::collections::BTreeMap;

use futures::future::join_all;
use serde::{Deserialize, Serialize};

use super::{Archive, Change, ROWS, Row};
use crate::saves::{
    Category, Summary,
    database::with_prefix,
    format::{self, Format},
};

const TOTALS: Format<Totals> = Format::new(1);
/// Marks that the games of version 1 have been gone through.
const RECOUNTED: &str = "recounted";

/// The most games in the chart.
const CHARTED_GAMES: usize = 200;

/// The finished games of one category that the player played from scratch, added up.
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
    fn add(&mut self, other: Self) {
        self.points = self.points.saturating_add(other.points);
        for (top, games) in other.games_by_top {
            *self.games_by_top.entry(top).or_default() += games;
        }
    }

    fn count(&mut self, summary: &Summary, change: Change) {
        self.points = change.apply(self.points, summary.outcome.score);
        let games = self.games_by_top.entry(summary.outcome.top).or_default();
        *games = change.apply(*games, 1);
        self.games_by_top.retain(|_, games| *games > 0);
    }
}

/// Ranked games are added up apart from the rest, where a tab on an earlier release expects them.
fn ledger(category: Category, is_ranked: bool) -> String {
    format!(
        "{category}.{}",
        if is_ranked { "ranked" } else { "practice" }
    )
}

impl Archive {
    pub(super) async fn count_result(&mut self, row: &Row, change: Change) {
        let summary = &row.summary;
        if !summary.is_finished() || !summary.info.source.is_from_scratch() {
            return;
        }
        let ledger = ledger(summary.category(), summary.info.is_ranked());
        let key = format!("score/{ledger}/{}", row.place());
        let is_due = match change {
            Change::Add => summary.counts(),
            Change::Remove => self.0.get(&key).await.is_some(),
        };
        if is_due {
            self.0.set(
                key,
                change.entry(format::NUMBER.write(&summary.outcome.score)),
            );
            let mut totals = self.totals(&ledger).await;
            totals.count(summary, change);
            self.0
                .set(format!("totals/{ledger}"), Some(TOTALS.write(&totals)));
        }
    }

    pub async fn is_recounted(&self) -> bool {
        self.0.get(RECOUNTED).await.is_some()
    }

    /// Takes autoplay's games among `rows` out of the totals.
    pub async fn recount(&mut self, rows: &[Row], is_last: bool) {
        for row in rows.iter().filter(|row| !row.summary.counts()) {
            self.count_result(row, Change::Remove).await;
        }
        if is_last {
            self.0.set(RECOUNTED.into(), Some(format::MARK.write(&())));
        }
    }

    async fn totals(&self, ledger: &str) -> Totals {
        let text = self.0.get(&format!("totals/{ledger}")).await;
        text.and_then(|text| TOTALS.read(&text).ok())
            .unwrap_or_default()
    }

    pub async fn statistics(&self, category: Category) -> Statistics {
        let (mut totals, mut row_keys) = (Totals::default(), Vec::new());
        for ledger in [true, false].map(|is_ranked| ledger(category, is_ranked)) {
            totals.add(self.totals(&ledger).await);
            let prefix = format!("score/{ledger}/");
            let scores = self.0.scan(with_prefix(&prefix), CHARTED_GAMES).await;
            row_keys.extend(scores.iter().map(|(key, _)| key.replace(&prefix, ROWS)));
        }
        row_keys.sort();
        row_keys.truncate(CHARTED_GAMES);
        let texts = join_all(row_keys.iter().rev().map(|key| self.0.get(key))).await;
        Statistics {
            totals,
            latest: texts
                .iter()
                .flatten()
                .filter_map(|text| Row::read(text))
                .collect(),
        }
    }
}
