//! Deleting a game, and putting it back.

use super::Storage;
use crate::saves::{
    GameKey, Note, Reply, Request, SavedGame, Trouble, notebook, versions::Version,
};

/// What some deletions took, so that it can be put back.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Removed {
    pub games: u64,
    /// Their stars, terms and digests. Puzzles and fastest times outlive their games.
    pub notes: Vec<Note>,
    versions: Vec<Version>,
    /// The slot of one that was on the board.
    in_play: Option<u64>,
}

impl Removed {
    pub fn and(&self, later: &Self) -> Self {
        Self {
            games: self.games + later.games,
            notes: [&self.notes[..], &later.notes].concat(),
            versions: [&self.versions[..], &later.versions].concat(),
            in_play: later.in_play.or(self.in_play),
        }
    }
}

impl Storage {
    /// It works on a full database too, where the journal cannot be filed first.
    pub async fn delete(&self, key: GameKey, was_in_play: bool) -> Result<Removed, Trouble> {
        self.sync().await;
        let _alone = self.syncing.lock().await;
        let mut archive = self.archive().await;
        let unfiled = self
            .journal()
            .load(key.slot)
            .filter(|game| game.key() == key);
        let mut removed = Vec::new();
        archive
            .edit(&[key.start], |groups| {
                for versions in groups.values_mut() {
                    removed = versions.remove(key.slot);
                }
            })
            .await;
        removed.extend(unfiled.map(Version::new));
        let remaining = archive.versions(key.start).await;
        let mut note_keys = Vec::new();
        for Version { slot, summary, .. } in &removed {
            let (key, id) = (GameKey { slot: *slot, ..key }, summary.info.id);
            archive.set_review(key, None);
            note_keys.push(notebook::review_key(key));
            if !remaining.0.iter().any(|other| other.summary.info.id == id) {
                note_keys.extend(notebook::keys_of_game(id));
            }
        }
        let notes = archive.remove_notes(note_keys).await;
        archive.commit().await.or(Err(Trouble::ArchiveFailing))?;
        for version in &removed {
            self.journal().remove(version.slot);
        }
        self.filed.take();
        Ok(Removed {
            games: 1,
            notes,
            versions: removed,
            in_play: was_in_play.then_some(key.slot),
        })
    }

    /// By way of the journal, which keeps them even if the database is full by now.
    pub async fn restore(&self, removed: &Removed) {
        for game in removed.versions.iter().filter_map(Version::game) {
            self.journal().put(&game);
        }
        if !removed.notes.is_empty() && self.add_notes(&removed.notes).await.is_err() {
            self.saver.reply(Reply::Troubled(Trouble::NotesNotSaved));
        }
        let is_board_free = self
            .journal()
            .in_play()
            .is_some_and(SavedGame::is_untouched);
        let slot = removed.in_play.filter(|_| is_board_free);
        if let Some(game) = slot.and_then(|slot| self.journal().take_up(slot)) {
            self.saver.handle(Request::Save {
                game: game.clone().into(),
                spare_slot: !game.slot,
            });
            self.saver.reply(Reply::Followed(game.into()));
        }
    }
}
