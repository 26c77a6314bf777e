//! The archive's deleted games.

use std::cmp::Reverse;

use super::{Archive, Row};
use crate::saves::{GameKey, database::with_prefix, deletion::Deletion};

const DELETED: &str = "deleted/";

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

    /// The games that can be restored, the last to be deleted first. A row has its deletion's key.
    pub async fn deleted_rows(&self, now: u64) -> Vec<Row> {
        let row = |mut deletion: Deletion| {
            deletion.expire(now);
            let remains = deletion.remains?;
            Some((
                Reverse(remains.deleted_at),
                Row {
                    key: deletion.key,
                    summary: remains.version()?.summary,
                },
            ))
        };
        let mut rows: Vec<_> = self.deletions().await.into_iter().filter_map(row).collect();
        rows.sort_by_key(|(latest_first, _)| *latest_first);
        rows.into_iter().map(|(_, row)| row).collect()
    }
}

fn read(texts: Vec<(String, String)>) -> Vec<Deletion> {
    texts
        .iter()
        .filter_map(|(_, text)| Deletion::read(text).ok())
        .collect()
}
