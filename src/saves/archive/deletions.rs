//! The archive's deleted games.

use game2048_rules::sorting::sort_by_rank;

use super::{Archive, Row};
use crate::saves::{GameKey, database::with_prefix, deletion::Deletion, format};

const DELETED: &str = "deleted/";
/// Holds a reading of the clock that later ones have yet to bear out.
const CLOCK: &str = "clock";
/// A clock that has run on for this long from a reading is trusted to have been right.
const TRUST_MS: u64 = 7 * 24 * 60 * 60 * 1000;

impl Archive {
    /// The stored text of every deletion. One that cannot be read here may be from a later release.
    pub async fn deletion_texts(&self) -> Vec<(String, String)> {
        self.0.scan(with_prefix(DELETED), usize::MAX).await
    }

    pub async fn deletions(&self) -> Vec<Deletion> {
        read(self.deletion_texts().await)
    }

    /// The deletions of the games with these starts.
    pub async fn deletions_among(&self, starts: &[u32]) -> Vec<Deletion> {
        let mut texts = Vec::new();
        if !starts.is_empty() && !self.0.scan(with_prefix(DELETED), 1).await.is_empty() {
            for start in starts {
                texts.extend(
                    self.0
                        .scan(with_prefix(&format!("{DELETED}{start:x}-")), usize::MAX)
                        .await,
                );
            }
        }
        read(texts)
    }

    pub fn set_deletion(&mut self, deletion: &Deletion) {
        self.0
            .set(format!("{DELETED}{}", deletion.key), Some(deletion.write()));
    }

    pub async fn take_deletion(&mut self, key: GameKey) -> Option<Deletion> {
        let name = format!("{DELETED}{key}");
        let deletion = Deletion::read(&self.0.get(&name).await?).ok()?;
        self.0.set(name, None);
        Some(deletion)
    }

    /// The games that can be restored, the last to be deleted first. A row has its deletion's key. A game that has
    /// come back in another way, as a replay does by its link, is left out.
    pub async fn deleted_rows(&self, now: u64) -> Vec<Row> {
        let mut rows = Vec::new();
        for deletion in self.deletions().await {
            if let Some(remains) = deletion.restorable(now)
                && let Some(version) = remains.version()
                && !self.versions(deletion.key.start).await.has(&version)
            {
                let row = Row {
                    key: deletion.key,
                    summary: version.summary,
                };
                rows.push((remains.deleted_at, row));
            }
        }
        sort_by_rank(&mut rows, |(deleted_at, _)| (u64::MAX - deleted_at, 0));
        rows.into_iter().map(|(_, row)| row).collect()
    }

    /// Erases the games whose time was up at an earlier visit, a week or more ago. So a clock that is wrong for a
    /// few days erases nothing.
    pub async fn erase_expired(&mut self, now: u64) {
        let earlier = self
            .0
            .get(CLOCK)
            .await
            .and_then(|text| format::NUMBER.read(&text).ok());
        match earlier.and_then(|earlier| Some((earlier, now.checked_sub(earlier)?))) {
            Some((_, ..TRUST_MS)) => return,
            Some((earlier, _)) => {
                for mut deletion in self.deletions().await {
                    if deletion.restorable(earlier).is_none() && deletion.remains.take().is_some() {
                        self.set_deletion(&deletion);
                    }
                }
            }
            None => {}
        }
        self.0.set(CLOCK.into(), Some(format::NUMBER.write(&now)));
    }
}

fn read(texts: Vec<(String, String)>) -> Vec<Deletion> {
    texts
        .iter()
        .filter_map(|(_, text)| Deletion::read(text).ok())
        .collect()
}
