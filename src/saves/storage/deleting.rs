//! Deleting a game, keeping it deleted, and putting it back.

use super::Storage;
use crate::saves::{
    DatabaseFault, GameKey, Note, SavedGame, Trouble,
    deletion::Deletion,
    notebook,
    versions::{Version, Versions},
};

/// What a deletion took.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Removed {
    /// The key of the game among the deleted, and those of any earlier versions. Empty if it was gone already.
    pub keys: Vec<GameKey>,
    pub notes: Vec<Note>,
}

impl Storage {
    pub async fn delete(&self, key: GameKey) -> Result<Removed, Trouble> {
        if !self.sync().await {
            return Err(Trouble::ArchiveFailing);
        }
        let _alone = self.syncing.lock().await;
        let mut archive = self.archive().await;
        let mut versions = Vec::new();
        archive
            .edit(&[key.start], |groups| {
                versions = groups.entry(key.start).or_default().remove(key.slot)
            })
            .await;
        let remaining = archive.versions(key.start).await;
        let mut removed = Removed {
            keys: Vec::new(),
            notes: Vec::new(),
        };
        for version in &versions {
            let (key, id) = (
                GameKey {
                    slot: version.slot,
                    ..key
                },
                version.summary.info.id,
            );
            archive.set_review(key, None);
            let mut note_keys = vec![notebook::review_key(key)];
            if !remaining.0.iter().any(|other| other.summary.info.id == id) {
                note_keys.push(notebook::star_key(id));
            }
            let notes = archive.remove_notes(note_keys).await;
            let deletion = Deletion::new(version, &notes, self.host.now());
            archive.set_deletion(&deletion);
            removed.keys.push(deletion.key);
            removed.notes.extend(notes);
        }
        archive.commit().await.or(Err(Trouble::ArchiveFailing))?;
        for version in &versions {
            self.journal().remove(version.slot);
        }
        self.filed.take();
        Ok(removed)
    }

    /// `to_board` makes it the game in play again, if nothing else has been played since.
    pub async fn restore(&self, keys: &[GameKey], to_board: bool) -> Result<(), Trouble> {
        self.sync().await;
        let mut archive = self.archive().await;
        let mut restored = Vec::new();
        for &key in keys {
            let remains = archive
                .take_deletion(key)
                .await
                .and_then(|deletion| deletion.remains);
            let Some((version, remains)) =
                remains.and_then(|remains| Some((remains.version()?, remains)))
            else {
                if archive.has_failed() {
                    return Err(Trouble::ArchiveFailing);
                }
                // A second click, or another tab, has restored it already.
                let is_back = !archive.versions(key.start).await.0.is_empty();
                return if is_back {
                    Ok(())
                } else {
                    Err(Trouble::Missing)
                };
            };
            archive.add_notes(&remains.notes()).await;
            archive
                .edit(&[key.start], |groups| {
                    let versions = groups.entry(key.start).or_default();
                    versions.merge(version.clone());
                    restored.extend(
                        versions
                            .0
                            .iter()
                            .find(|kept| kept.covers(&version))
                            .cloned(),
                    );
                })
                .await;
        }
        archive.commit().await.or(Err(Trouble::ArchiveFailing))?;
        self.is_upgraded.set(false);
        let is_board_free = self
            .journal()
            .in_play()
            .is_some_and(SavedGame::is_untouched);
        if let Some(version) = restored.first().filter(|_| to_board && is_board_free) {
            self.follow(version);
        }
        Ok(())
    }

    /// Takes in deletions from a backup. One of a game that is listed here is passed over, as an
    /// import takes nothing away.
    pub(super) async fn merge_deletions(&self, theirs: Vec<Deletion>) -> Result<(), DatabaseFault> {
        let mut archive = self.archive().await;
        for deletion in theirs {
            let Versions(listed) = archive.versions(deletion.key.start).await;
            let is_listed = |version: &Version| {
                deletion.covers(&version.summary, &version.lineage) || deletion.is_before(version)
            };
            let ours = archive.deletions_among(&[deletion.key.start]).await;
            if !listed.iter().any(is_listed) && ours.iter().all(|known| known.key != deletion.key) {
                archive.set_deletion(&deletion);
            }
        }
        archive.commit().await
    }

    pub(super) async fn expire_deletions(&self) {
        let mut archive = self.archive().await;
        archive.erase_expired(self.host.now()).await;
        // The next visit tries again.
        let _ = archive.commit().await;
    }
}
