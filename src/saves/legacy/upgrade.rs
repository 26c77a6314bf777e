//! Brings an archive that an earlier release wrote up to date. Each step can be cut off and repeated at any point.

use futures::future::join_all;

use super::NotedTerms;
use crate::saves::{
    DatabaseFault, GameKey, JournalReply, Note, Row, Storage, Subject,
    archive::{Change, EARLIER_ROWS, NOTES, ROWS, read_rows},
    database::with_prefix,
    format,
    storage::ROWS_AT_ONCE,
    versions::Version,
};

/// This key is present once the games of version 1 have raised the bests.
const RECOUNTED: &str = "recounted";
/// Results and totals were once kept apart for ranked and for practice games, under these keys.
const OLD_RESULTS: &str = "score/";
const OLD_TOTALS: &str = "totals/";

impl Storage {
    pub(in crate::saves) async fn upgrade(&self) -> Result<(), DatabaseFault> {
        self.recount().await?;
        self.join_totals().await?;
        self.adopt_noted_terms().await
    }

    /// In version 1 a game with help raised no best, and a line that was played apart was listed as an earlier version.
    async fn recount(&self) -> Result<(), DatabaseFault> {
        if self.archive().await.0.get(RECOUNTED).await.is_some() {
            return Ok(());
        }
        self.for_all_rows(|rows| self.take_bests(rows.iter().map(|row| &row.summary)))
            .await?;
        let mut archive = self.archive().await;
        for row in read_rows(&archive.0.scan(with_prefix(EARLIER_ROWS), usize::MAX).await) {
            let versions = archive.versions(row.key.start).await;
            archive.relist(row.key.start, &versions, &versions).await;
        }
        archive
            .0
            .set(RECOUNTED.into(), Some(format::MARK.write(&())));
        archive.commit().await
    }

    async fn join_totals(&self) -> Result<(), DatabaseFault> {
        loop {
            let mut archive = self.archive().await;
            let results = archive.0.scan(with_prefix(OLD_RESULTS), ROWS_AT_ONCE).await;
            let totals = archive.0.scan(with_prefix(OLD_TOTALS), usize::MAX).await;
            // After its category, a result's key ends as its row's does.
            let row_key = |(key, _): &(String, String)| {
                format!("{ROWS}{}", key.splitn(3, '/').last().unwrap_or_default())
            };
            let row_keys: Vec<String> = results.iter().map(row_key).collect();
            let texts = join_all(row_keys.iter().map(|key| archive.0.get(key))).await;
            for row in texts.iter().flatten().filter_map(|text| Row::read(text)) {
                archive.count_result(&row, Change::Add).await;
            }
            results
                .iter()
                .chain(&totals)
                .for_each(|(key, _)| archive.0.set(key.clone(), None));
            archive.commit().await?;
            if results.is_empty() {
                return Ok(());
            }
        }
    }

    /// A note whose game is not here stays, as the game may yet be restored or imported.
    async fn adopt_noted_terms(&self) -> Result<(), DatabaseFault> {
        let keys = with_prefix(&format!("{NOTES}{}", NotedTerms::KEYS));
        let texts = self.archive().await.0.scan(keys, usize::MAX).await;
        let read = |(_, text): &(String, String)| match Note::read(text).ok()?.subject {
            Subject::Legacy(terms) => Some(terms),
            _ => None,
        };
        let notes: Vec<NotedTerms> = texts.iter().filter_map(read).collect();
        if notes.is_empty() {
            return Ok(());
        }
        let mut games: Vec<(GameKey, &NotedTerms)> = Vec::new();
        let with_note = |row: &Row| {
            Some((
                row.key,
                notes
                    .iter()
                    .find(|terms| terms.game == row.summary.info.id)?,
            ))
        };
        self.for_all_rows(|rows| games.extend(rows.iter().filter_map(with_note)))
            .await?;

        let mut archive = self.archive().await;
        for (key, terms) in games {
            let give = |version: &mut Version| {
                if let Some(mut game) = version.game()
                    && terms.give_to(&mut game)
                {
                    *version = Version::new(game);
                }
            };
            archive
                .edit(&[key.start], |groups| {
                    groups
                        .values_mut()
                        .flat_map(|versions| &mut versions.0)
                        .for_each(give)
                })
                .await;
            archive.remove_notes(vec![terms.key()]).await;
        }
        archive.commit().await?;
        self.give_terms_in_journal(&notes);
        Ok(())
    }

    fn give_terms_in_journal(&self, notes: &[NotedTerms]) {
        let slots = self.journal().slots();
        for slot in slots {
            let mut journal = self.journal();
            if let Some(mut game) = journal.load(slot)
                && notes.iter().any(|terms| terms.give_to(&mut game))
            {
                journal.put(&game);
                if journal.is_in_play(slot) {
                    journal.take_up(slot);
                    drop(journal);
                    self.saver.reply(JournalReply::Followed(game.into()));
                }
            }
        }
    }

    /// Reads the rows as they are committed, a part at a time. `visit_rows` would sync first, and a sync is what calls this.
    async fn for_all_rows(&self, mut visit: impl FnMut(&[Row])) -> Result<(), DatabaseFault> {
        let mut after = None;
        loop {
            let archive = self.archive().await;
            let (rows, last) = archive.rows_after(after.as_deref(), ROWS_AT_ONCE).await;
            archive.commit().await?;
            visit(&rows);
            if last.is_none() {
                return Ok(());
            }
            after = last;
        }
    }
}
