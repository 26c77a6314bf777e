//! Deleting a game, and putting it back.

use super::Storage;
use crate::saves::{Database, GameKey, Reply, Request, SavedGame, Trouble, versions::Version};

/// What some deletions took, so that it can be put back.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Removed {
    pub games: u64,
    versions: Vec<Version>,
    /// The slot of one that was on the board.
    in_play: Option<u64>,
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

impl<D: Database> Storage<D> {
    /// It works on a full database too, where the journal cannot be filed first.
    pub(super) async fn delete(&self, key: GameKey, was_in_play: bool) -> Result<Removed, Trouble> {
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
        archive.set_review(key, None);
        archive.commit().await.or(Err(Trouble::ArchiveFailing))?;
        removed.extend(unfiled.map(Version::new));
        for version in &removed {
            self.journal().remove(version.slot);
        }
        self.filed.take();
        Ok(Removed {
            games: 1,
            versions: removed,
            in_play: was_in_play.then_some(key.slot),
        })
    }

    /// By way of the journal, which keeps them even if the database is full by now.
    pub(super) fn restore(&self, removed: &Removed) {
        for game in removed.versions.iter().filter_map(Version::game) {
            self.journal().put(&game);
        }
        let is_board_free = self
            .journal()
            .in_play()
            .is_some_and(SavedGame::is_untouched);
        let slot = removed.in_play.filter(|_| is_board_free);
        if let Some(game) = slot.and_then(|slot| self.journal().take_up(slot)) {
            self.handle(Request::Save {
                game: game.clone().into(),
                spare_id: !game.slot,
            });
            self.reply(Reply::Followed(game.into()));
        }
        self.reply(Reply::Restored {
            games: removed.games,
        });
    }
}
