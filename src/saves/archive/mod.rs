//! Every game, in the database. Lists and totals are kept up to date with each change, so reading
//! them costs the same however many games there are.
//!
//! The IndexedDB database `2048`, at version 1, has one store, `archive`, which holds each value after its own key and a
//! space. `{game}` is the checksum of the start and the slot, in hexadecimal, and `{time}` counts down.
//!
//! | Key | Payload |
//! |---|---|
//! | `game/{game}`, `page/{game}/{n}` | A head with its terms, and its pages. A head of version 1 has all the moves. |
//! | `deleted/{start}-{checksum}` | A `Deletion` (in `src/saves/deletion.rs`): the whole game for 30 days, and then only enough to know it |
//! | `clock` | An earlier reading of the clock. A deleted game is erased only if it was due at a reading that is a week old. |
//! | `row/{time}/{game}`, `earlier/{time}/{game}` | The key and summary of a game, or of an earlier version of one |
//! | `result/{category}/{time}/{game}`, `total/{category}`, `count` | What the statistics and the offer of a backup read. A category is a size and odds. Earlier releases had `score/` and `totals/`, which are moved here on the first visit. |
//! | `recounted` | Nothing. It marks that games of version 1 have been counted, as `legacy` describes. |
//! | `note/puzzle/{size}/{board}`, `note/review/{game}`, `note/lesson/{name}`, `note/star/{id}`, `note/split/{size}/{odds}/{tile}`, `note/task/{lesson}/{task}`, `note/step`, `note/trained`, `note/stage` | A `Note` (in `src/saves/notebook.rs`). Of two on one subject, the later wins, or the faster split. |
//! | `review/{game}` | A finished review of up to 50,000 moves. It is only a cache: another version of the solver makes it again, and backups leave it out. |
//! | `profile` | A copy of the settings, bests and days, and the key of the game in play |

mod deletions;
mod notes;
mod pages;
mod statistics;

use std::{collections::BTreeMap, ops::Range};

use futures::future::join_all;
use game2048_rules::record::Start;
use serde::{Deserialize, Serialize};

use super::{
    DatabaseFault, GameKey, Summary, Transaction,
    database::{Draft, with_prefix},
    format::{self, Format},
    legacy,
    profile::ProfileCopy,
    versions::{Version, Versions},
};

pub(crate) use statistics::Statistics;

const GAMES: &str = "game/";
pub(super) const ROWS: &str = "row/";
pub(super) const EARLIER_ROWS: &str = "earlier/";
pub(super) const NOTES: &str = "note/";
const COUNT: &str = "count";
const PROFILE: &str = "profile";

/// A game that is dated further ahead than this was played under a wrong clock.
const CLOCK_SLACK_MS: u64 = 10 * 60 * 1000;

const ROW: Format<Row> = Format::new(3).or_earlier(legacy::read_row);
const PROFILE_COPY: Format<ProfileCopy> = Format::new(2).or_earlier(legacy::read_profile);

/// A game in a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Row {
    pub key: GameKey,
    pub summary: Summary,
}

impl Row {
    fn of(start: u32, version: &Version) -> Self {
        Self {
            key: GameKey {
                start,
                slot: version.slot,
            },
            summary: version.summary.clone(),
        }
    }

    /// The end of its keys in the lists. It counts down, so that the latest game comes first.
    fn place(&self) -> String {
        format!("{}/{}", countdown(self.summary.info.played_at), self.key)
    }

    pub(super) fn is_in_future(&self, now: u64) -> bool {
        self.summary.info.played_at > now.saturating_add(CLOCK_SLACK_MS)
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        ROW.read(text).ok()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Shelf {
    #[default]
    Games,
    EarlierVersions,
    Deleted,
}

/// The latest games on a shelf.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Listing {
    pub rows: Vec<Row>,
    pub has_more: bool,
    pub has_earlier_versions: bool,
    pub has_deleted: bool,
    /// The database could not be read, so it has only the games of this visit and the last few.
    pub is_partial: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Change {
    Add,
    Remove,
}

impl Change {
    /// What an entry holds after this change.
    fn entry(self, value: String) -> Option<String> {
        (self == Self::Add).then_some(value)
    }

    fn apply(self, total: u64, amount: u64) -> u64 {
        match self {
            Self::Add => total.saturating_add(amount),
            Self::Remove => total.saturating_sub(amount),
        }
    }
}

/// One transaction's view of the archive.
pub(super) struct Archive(pub Draft);

impl Archive {
    pub fn new(transaction: Result<Box<dyn Transaction>, DatabaseFault>) -> Self {
        Self(Draft::new(transaction))
    }

    pub fn has_failed(&self) -> bool {
        self.0.has_failed()
    }

    pub async fn commit(self) -> Result<(), DatabaseFault> {
        self.0.commit().await
    }

    async fn heads(&self, start: u32) -> Vec<(String, String)> {
        self.0
            .scan(with_prefix(&format!("{GAMES}{start:x}-")), usize::MAX)
            .await
    }

    pub async fn versions(&self, start: u32) -> Versions {
        let mut versions = Vec::new();
        for (name, head) in self.heads(start).await {
            if let Ok(GameKey { slot, .. }) = name[GAMES.len()..].parse() {
                versions.extend(Version::read(slot, self.with_pages(&name, head).await));
            }
        }
        Versions(versions)
    }

    pub async fn version(&self, key: GameKey) -> Option<Version> {
        let name = format!("{GAMES}{key}");
        Version::read(
            key.slot,
            self.with_pages(&name, self.0.get(&name).await?).await,
        )
    }

    /// Lets `edit` change the games of these starts, and brings the lists and totals into line.
    pub async fn edit(&mut self, starts: &[u32], edit: impl FnOnce(&mut BTreeMap<u32, Versions>)) {
        let groups = join_all(starts.iter().map(|&start| self.versions(start))).await;
        // `collect` would bring a sort of its own into the download.
        let mut before = BTreeMap::new();
        before.extend(starts.iter().copied().zip(groups));
        let mut after = before.clone();
        edit(&mut after);
        for ((&start, before), after) in before.iter().zip(after.values()) {
            let is_same = before.0.len() == after.0.len()
                && before.0.iter().all(|kept| after.0.contains(kept));
            if !is_same {
                self.store(start, before, after);
                self.relist(start, before, after).await;
            }
        }
    }

    pub async fn relist(&mut self, start: u32, before: &Versions, after: &Versions) {
        for version in &before.0 {
            self.unlist(&Row::of(start, version)).await;
        }
        for version in &after.0 {
            let row = Row::of(start, version);
            if after.is_superseded(version) {
                self.0.set(
                    format!("{EARLIER_ROWS}{}", row.place()),
                    Some(ROW.write(&row)),
                );
            } else {
                self.list_game(&row, Change::Add).await;
            }
        }
    }

    async fn unlist(&mut self, row: &Row) {
        let earlier = format!("{EARLIER_ROWS}{}", row.place());
        if self.0.get(&earlier).await.is_some() {
            self.0.set(earlier, None);
        } else {
            self.list_game(row, Change::Remove).await;
        }
    }

    async fn list_game(&mut self, row: &Row, change: Change) {
        self.0.set(
            format!("{ROWS}{}", row.place()),
            change.entry(ROW.write(row)),
        );
        let count = change.apply(self.count().await, 1);
        self.0.set(COUNT.into(), Some(format::NUMBER.write(&count)));
        self.count_result(row, change).await;
    }

    /// How many games the history lists.
    pub async fn count(&self) -> u64 {
        let text = self.0.get(COUNT).await;
        text.and_then(|text| format::NUMBER.read(&text).ok())
            .unwrap_or(0)
    }

    /// The first entries of a list, the latest first. Games that a wrong clock has dated in the future come last,
    /// so that they never hide those that have just been played.
    async fn latest(&self, prefix: &str, limit: usize, now: u64) -> Vec<(String, String)> {
        let Range { start, end } = with_prefix(prefix);
        let present = format!("{prefix}{}", countdown(now.saturating_add(CLOCK_SLACK_MS)));
        let mut entries = self.0.scan(present.clone()..end, limit).await;
        if entries.len() < limit {
            entries.extend(self.0.scan(start..present, limit - entries.len()).await);
        }
        entries
    }

    pub async fn list(&self, count: usize, shelf: Shelf, now: u64) -> Listing {
        let deleted = self.deleted_rows(now).await;
        let has_deleted = !deleted.is_empty();
        let mut rows = match shelf {
            Shelf::Games => read_rows(&self.latest(ROWS, count + 1, now).await),
            Shelf::EarlierVersions => read_rows(&self.latest(EARLIER_ROWS, count + 1, now).await),
            Shelf::Deleted => deleted,
        };
        let has_more = rows.len() > count;
        rows.truncate(count);
        Listing {
            rows,
            has_more,
            has_earlier_versions: !self.0.scan(with_prefix(EARLIER_ROWS), 1).await.is_empty(),
            has_deleted,
            is_partial: self.has_failed(),
        }
    }

    /// The games that began at `start`, without their earlier versions.
    pub async fn rows_of(&self, start: &Start) -> Vec<Row> {
        let start = GameKey::new(start, 0).start;
        let versions = self.versions(start).await;
        let counts = |version: &&Version| !versions.is_superseded(version);
        versions
            .0
            .iter()
            .filter(counts)
            .map(|version| Row::of(start, version))
            .collect()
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
        let mut games = self.0.scan(keys_after(GAMES, after), limit).await;
        for (key, text) in &mut games {
            *text = self.with_pages(key, std::mem::take(text)).await;
        }
        games
    }

    pub async fn profile(&self) -> Option<ProfileCopy> {
        PROFILE_COPY.read(&self.0.get(PROFILE).await?).ok()
    }

    pub fn set_profile(&mut self, profile: &ProfileCopy) {
        self.0
            .set(PROFILE.into(), Some(PROFILE_COPY.write(profile)));
    }
}

fn countdown(time: u64) -> String {
    format!("{:016x}", u64::MAX - time)
}

pub(super) fn read_rows(entries: &[(String, String)]) -> Vec<Row> {
    entries
        .iter()
        .filter_map(|(_, text)| Row::read(text))
        .collect()
}

fn keys_after(prefix: &str, after: Option<&str>) -> Range<String> {
    let mut keys = with_prefix(prefix);
    if let Some(after) = after {
        keys.start = format!("{after} ");
    }
    keys
}
