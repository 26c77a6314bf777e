//! Takes files in, a part at a time, so that the page stays live however large they are.

use game2048_rules::record::{Error, MAX_FILE_BYTES};

use super::{Storage, StorageEvent};
use crate::saves::{
    FileOutcome, FileReport, JournalReply, SavedGame, Transfer, Trouble, Upload,
    backup::{self, Entry, Reader},
    transfer::WorkMeter,
    versions::Version,
};

const BYTES_AT_ONCE: u64 = 128 << 10;

impl Upload {
    async fn part(&self, start: u64, length: u64) -> Result<Vec<u8>, FileOutcome> {
        (self.read)(start..self.size.min(start + length))
            .await
            .ok_or(FileOutcome::Unreadable)
    }

    fn part_starts(&self) -> impl Iterator<Item = u64> + use<> {
        (0..self.size.div_ceil(BYTES_AT_ONCE)).map(|part| part * BYTES_AT_ONCE)
    }
}

impl Storage {
    pub async fn import(&self, files: Vec<Upload>) -> Vec<FileReport> {
        self.sync().await;
        let mut reports = Vec::new();
        for file in files {
            let (Ok(outcome) | Err(outcome)) = self.import_file(&file).await;
            reports.push(FileReport {
                name: file.name,
                outcome,
            });
        }
        self.is_upgraded.set(false);
        // The profile's copy is committed before the import is confirmed.
        self.sync().await;
        self.saver.reply_with_profile();
        self.tell(StorageEvent::Progress(None));
        reports
    }

    async fn import_file(&self, file: &Upload) -> Result<FileOutcome, FileOutcome> {
        if backup::is_backup(&file.part(0, BYTES_AT_ONCE).await?) {
            let games = self.check_backup(file).await?;
            self.merge_backup(file, games).await
        } else if file.size > MAX_FILE_BYTES as u64 {
            Err(FileOutcome::Refused(Error::TooLarge))
        } else {
            let contents = self.read_file(file.part(0, file.size).await?).await;
            Ok(FileOutcome::Read(Box::new(
                contents.map_err(FileOutcome::Refused)?,
            )))
        }
    }

    /// Reads it all before any of it is taken in, so that a damaged file changes nothing.
    async fn check_backup(&self, file: &Upload) -> Result<usize, FileOutcome> {
        let mut reader = Reader::default();
        for start in file.part_starts() {
            reader
                .read(&file.part(start, BYTES_AT_ONCE).await?)
                .map_err(FileOutcome::BadBackup)?;
            self.show_progress(Transfer::Import, 0, 1).await;
        }
        reader.finish().map_err(FileOutcome::BadBackup)
    }

    async fn merge_backup(&self, file: &Upload, games: usize) -> Result<FileOutcome, FileOutcome> {
        let (mut reader, mut settings) = (Reader::default(), None);
        let (mut batch, mut work) = (Vec::new(), WorkMeter::default());
        let (mut kept, mut added, mut deleted) = (0, 0, 0);
        for start in file.part_starts() {
            let part = file.part(start, BYTES_AT_ONCE).await?;
            let (mut notes, mut deletions) = (Vec::new(), Vec::new());
            for entry in reader.read(&part).map_err(FileOutcome::BadBackup)? {
                let stopped = |cause| FileOutcome::Stopped { kept, games, cause };
                match entry {
                    Entry::Settings(theirs) => settings = Some(theirs),
                    Entry::Days(days) => self.journal().save_days(&days),
                    Entry::Best(category, best) => _ = self.journal().save_best(category, best),
                    Entry::Unread(key, value) => self.journal().keep_unread(&key, value),
                    Entry::Note(note) => notes.push(note),
                    Entry::Deletion(deletion) => deletions.push(deletion),
                    Entry::Game(text) => {
                        let game = self
                            .replay(0, &text)
                            .await
                            .map_err(|cause| stopped(Some(cause)))?;
                        work.add(&game);
                        batch.push(Version::new(SavedGame {
                            slot: game.info.id,
                            ..game
                        }));
                    }
                }
                let count = batch.len();
                if count > 0 && (work.is_full() || kept + count == games) {
                    let merged = self
                        .merge(std::mem::take(&mut batch))
                        .await
                        .or(Err(stopped(None)))?;
                    (kept, added, deleted) =
                        (kept + count, added + merged.added, deleted + merged.deleted);
                    work = WorkMeter::default();
                    self.show_progress(Transfer::Import, kept as u64, games as u64)
                        .await;
                }
            }
            if !deletions.is_empty() {
                let stopped = FileOutcome::Stopped {
                    kept,
                    games,
                    cause: None,
                };
                self.merge_deletions(deletions).await.or(Err(stopped))?;
            }
            if !notes.is_empty() && self.add_notes(&notes).await.is_err() {
                self.saver
                    .reply(JournalReply::Troubled(Trouble::NotesNotSaved));
            }
        }
        Ok(FileOutcome::Merged {
            games,
            added,
            deleted,
            settings,
        })
    }
}
