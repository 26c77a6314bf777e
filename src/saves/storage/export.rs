//! Writes a backup, a part at a time, and says when one is due.

use std::rc::Rc;

use super::{Storage, StorageEvent};
use crate::saves::{Transfer, backup, format, transfer::WorkMeter, versions::Version};

const GAMES_EXPORTED_AT_ONCE: usize = 500;
/// The number of games at the last backup, or at the last offer of one.
const BACKED_UP: &str = "2048.backed-up";
/// A backup is offered at this many games, and then each time that the history has tripled.
const FIRST_BACKUP_GAMES: u64 = 10;
const BACKUP_GROWTH: u64 = 3;

#[derive(Clone)]
pub(crate) struct Backup {
    pub parts: Rc<[Vec<u8>]>,
    /// Whether the backup has every game.
    pub is_complete: bool,
}

impl Storage {
    pub async fn export(&self) -> Backup {
        let is_synced = self.sync().await;
        let mut parts = vec![backup::write_beginning(&self.journal().profile())];
        let total = self.archive().await.count().await;
        let (mut last_key, mut done) = (None, 0);
        let has_every_game = loop {
            let archive = self.archive().await;
            let mut games = archive
                .games_after(last_key.as_deref(), GAMES_EXPORTED_AT_ONCE)
                .await;
            parts.push(
                games
                    .iter()
                    .map(|(key, text)| backup::write_game(key, text))
                    .collect(),
            );
            done += games.len() as u64;
            if games.len() < GAMES_EXPORTED_AT_ONCE {
                break !archive.has_failed();
            }
            last_key = games.pop().map(|(key, _)| key);
            drop(archive);
            self.show_progress(Transfer::Export, done, total).await;
        };
        let archive = self.archive().await;
        parts.extend(
            archive
                .note_texts()
                .await
                .into_iter()
                .map(backup::write_note),
        );
        parts.extend(
            archive
                .deletion_texts()
                .await
                .into_iter()
                .map(backup::write_deletion),
        );
        let is_complete = has_every_game && !archive.has_failed();
        drop(archive);
        if !is_synced || !is_complete {
            parts.extend(self.journal_games().await);
        }
        parts.extend(
            self.journal()
                .unread()
                .into_iter()
                .map(backup::write_unread),
        );
        parts.push(backup::write_end());
        self.note_backup(total);
        self.tell(StorageEvent::Progress(None));
        Backup {
            parts: parts.into_iter().map(String::into_bytes).collect(),
            is_complete,
        }
    }

    /// The journal's games as entries of a backup, for when the archive lacks them.
    async fn journal_games(&self) -> Vec<String> {
        let (mut entries, mut work) = (Vec::new(), WorkMeter::default());
        let slots = self.journal().slots();
        for slot in slots {
            let game = self.journal().load(slot);
            let Some(game) = game.filter(|game| !game.is_untouched()) else {
                continue;
            };
            work.add(&game);
            entries.push(backup::write_game(
                &game.key().to_string(),
                &Version::new(game).text,
            ));
            if work.is_full() {
                work = WorkMeter::default();
                self.database.pause().await;
            }
        }
        entries
    }

    /// The number of games, if it is time to offer a backup of them.
    pub async fn consider_backup(&self) -> Option<u64> {
        let games = self.view().await.count().await;
        let last = self
            .journal()
            .read(BACKED_UP, |text| format::NUMBER.read(text));
        let due = FIRST_BACKUP_GAMES.max(last.unwrap_or(0).saturating_mul(BACKUP_GROWTH));
        (games >= due).then(|| {
            self.note_backup(games);
            games
        })
    }

    fn note_backup(&self, games: u64) {
        self.journal()
            .store
            .set(BACKED_UP, format::NUMBER.write(&games));
    }
}
