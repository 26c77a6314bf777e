//! Every game, in the database. Lists and totals are kept up to date with each change, so reading
//! them costs the same however many games there are.

mod learning;

use std::{collections::BTreeMap, ops::Range};

use futures::future::join_all;
use serde::{Deserialize, Serialize};

use super::{
    Category, DatabaseFault, GameKey, Summary, Transaction,
    database::{Draft, with_prefix},
    format::{self, Format},
    profile::ProfileCopy,
    versions::{Version, Versions},
};

const GAMES: &str = "game/";
const ROWS: &str = "row/";
const EARLIER_ROWS: &str = "earlier/";
const COUNT: &str = "count";
const PROFILE: &str = "profile";

const ROW: Format<Row> = Format::new(1);
const TOTALS: Format<Totals> = Format::new(1);
const PROFILE_COPY: Format<(ProfileCopy, Option<GameKey>)> = Format::new(1);

/// The most games in the chart of scores.
const CHARTED_GAMES: usize = 200;

/// A game in a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Row {
    pub key: GameKey,
    pub summary: Summary,
}

/// The latest games, or the latest of their earlier versions.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Listing {
    pub rows: Vec<Row>,
    pub has_more: bool,
    pub has_earlier_versions: bool,
}

/// What some deletions took, so that it can be put back.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Removed {
    pub games: u64,
    pub(super) versions: Vec<Version>,
    /// The slot of one that was on the board.
    pub(super) in_play: Option<u64>,
}

impl Removed {
    pub fn and(&self, later: &Self) -> Self {
        Self {
            games: self.games + later.games,
            versions: [&self.versions[..], &later.versions].concat(),
            in_play: later.in_play.or(self.in_play),
        }
    }
}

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

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Add,
    Remove,
}

impl Change {
    fn apply(self, total: u64, amount: u64) -> u64 {
        match self {
            Self::Add => total.saturating_add(amount),
            Self::Remove => total.saturating_sub(amount),
        }
    }
}

impl Totals {
    fn count(&mut self, summary: &Summary, change: Change) {
        self.points = change.apply(self.points, summary.outcome.score);
        let games = self.games_by_top.entry(summary.outcome.top).or_default();
        *games = change.apply(*games, 1);
        self.games_by_top.retain(|_, games| *games > 0);
    }
}

/// One transaction's view of the archive.
pub(super) struct Archive<T>(Draft<T>);

impl<T: Transaction> Archive<T> {
    pub fn new(transaction: Result<T, DatabaseFault>) -> Self {
        Self(Draft::new(transaction))
    }

    pub fn has_failed(&self) -> bool {
        self.0.has_failed()
    }

    pub async fn commit(self) -> Result<(), DatabaseFault> {
        self.0.commit().await
    }

    pub async fn versions(&self, start: u32) -> Versions {
        let entries = self
            .0
            .scan(with_prefix(&format!("{GAMES}{start:x}-")), usize::MAX)
            .await;
        let read = |(key, text): (String, String)| {
            let key: GameKey = key.strip_prefix(GAMES)?.parse().ok()?;
            Version::read(key.slot, text)
        };
        Versions(entries.into_iter().filter_map(read).collect())
    }

    pub async fn version(&self, key: GameKey) -> Option<Version> {
        Version::read(key.slot, self.0.get(&format!("{GAMES}{key}")).await?)
    }

    /// Lets `edit` change the games of these starts, and brings the lists and totals into line.
    pub async fn edit(&mut self, starts: &[u32], edit: impl FnOnce(&mut BTreeMap<u32, Versions>)) {
        let groups = join_all(starts.iter().map(|&start| self.versions(start))).await;
        let before: BTreeMap<u32, Versions> = starts.iter().copied().zip(groups).collect();
        let mut after = before.clone();
        edit(&mut after);
        for ((&start, before), after) in before.iter().zip(after.values()) {
            if before != after {
                self.enter(start, before, Change::Remove).await;
                self.enter(start, after, Change::Add).await;
            }
        }
    }

    /// Writes all that follows from the games of one start, or takes it back.
    async fn enter(&mut self, start: u32, versions: &Versions, change: Change) {
        let if_coming = |value: String| (change == Change::Add).then_some(value);
        for version in &versions.0 {
            let (key, summary) = (
                GameKey {
                    start,
                    slot: version.slot,
                },
                &version.summary,
            );
            // Counted down, so that the latest game comes first.
            let place = format!("{:016x}/{key}", u64::MAX - summary.info.played_at);
            let row = ROW.write(&Row {
                key,
                summary: summary.clone(),
            });
            self.0
                .set(format!("{GAMES}{key}"), if_coming(version.text.clone()));
            if versions.is_superseded(version) {
                self.0.set(format!("{EARLIER_ROWS}{place}"), if_coming(row));
                continue;
            }
            self.0.set(format!("{ROWS}{place}"), if_coming(row));
            let count = change.apply(self.count().await, 1);
            self.0.set(COUNT.into(), Some(format::NUMBER.write(&count)));
            if summary.info.source.is_from_scratch() && summary.is_finished() {
                let category = summary.category();
                let score = format::NUMBER.write(&summary.outcome.score);
                self.0
                    .set(format!("score/{category}/{place}"), if_coming(score));
                let mut totals = self.totals(category).await;
                totals.count(summary, change);
                self.0
                    .set(format!("totals/{category}"), Some(TOTALS.write(&totals)));
            }
        }
    }

    /// How many games the history lists.
    pub async fn count(&self) -> u64 {
        let text = self.0.get(COUNT).await;
        text.and_then(|text| format::NUMBER.read(&text).ok())
            .unwrap_or(0)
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

    pub async fn list(&self, count: usize, earlier_versions: bool) -> Listing {
        let prefix = if earlier_versions { EARLIER_ROWS } else { ROWS };
        let entries = self.0.scan(with_prefix(prefix), count + 1).await;
        Listing {
            has_more: entries.len() > count,
            rows: read_rows(&entries[..count.min(entries.len())]),
            has_earlier_versions: !self.0.scan(with_prefix(EARLIER_ROWS), 1).await.is_empty(),
        }
    }

    /// The latest games, up to `limit` of them, that were last played at `time` or later.
    pub async fn rows_since(&self, time: u64, limit: usize) -> Vec<Row> {
        let keys = ROWS.into()..format!("{ROWS}{:016x}0", u64::MAX - time);
        read_rows(&self.0.scan(keys, limit).await)
    }

    /// The next games after the key `after`, and the last of their keys if there may be more.
    pub async fn rows_after(
        &self,
        after: Option<&str>,
        limit: usize,
    ) -> (Vec<Row>, Option<String>) {
        let entries = self.0.scan(keys_after(ROWS, after), limit).await;
        (
            read_rows(&entries),
            entries.get(limit - 1).map(|(key, _)| key.clone()),
        )
    }

    /// The keys and stored texts of the next games after the key `after`.
    pub async fn games_after(&self, after: Option<&str>, limit: usize) -> Vec<(String, String)> {
        self.0.scan(keys_after(GAMES, after), limit).await
    }

    /// The copy of the profile, and the game that was in play.
    pub async fn profile(&self) -> Option<(ProfileCopy, Option<GameKey>)> {
        PROFILE_COPY.read(&self.0.get(PROFILE).await?).ok()
    }

    pub fn set_profile(&mut self, profile: &(ProfileCopy, Option<GameKey>)) {
        self.0
            .set(PROFILE.into(), Some(PROFILE_COPY.write(profile)));
    }
}

fn read_rows(entries: &[(String, String)]) -> Vec<Row> {
    entries
        .iter()
        .filter_map(|(_, text)| ROW.read(text).ok())
        .collect()
}

fn keys_after(prefix: &str, after: Option<&str>) -> Range<String> {
    let mut keys = with_prefix(prefix);
    if let Some(after) = after {
        keys.start = format!("{after} ");
    }
    keys
}
