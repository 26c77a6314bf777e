//! Bests from games that were not played here and now: in a backup, or on an earlier release.

use super::{Storage, search::ROWS_AT_ONCE};
use crate::saves::{Bests, Summary};

impl Storage {
    pub(super) fn take_bests<'a>(&self, games: impl Iterator<Item = &'a Summary>) {
        let mut bests = Bests::default();
        for game in games {
            bests.raise(game.category(), game.best());
        }
        let mut has_risen = false;
        for (category, best) in bests.iter() {
            has_risen |= self.journal().save_best(category, best);
        }
        if has_risen {
            self.saver.reply_with_profile();
        }
    }

    /// Goes once through an archive of version 1, whose games with help raised no best, and whose
    /// totals have autoplay's games in them. It can be cut off and repeated at any point.
    pub(super) async fn recount(&self) {
        let mut after = None;
        loop {
            let mut archive = self.archive().await;
            if archive.is_recounted().await {
                return;
            }
            if after.is_none() {
                archive.relist_earlier_versions().await;
            }
            let (rows, last) = archive.rows_after(after.as_deref(), ROWS_AT_ONCE).await;
            archive.recount(&rows, last.is_none()).await;
            self.take_bests(rows.iter().map(|row| &row.summary));
            if archive.commit().await.is_err() || last.is_none() {
                return;
            }
            after = last;
            self.database.pause().await;
        }
    }
}
