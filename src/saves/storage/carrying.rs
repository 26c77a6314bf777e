//! Takes in what the player has carried over from another device. Like an import, it only adds.

use std::rc::Rc;

use super::Storage;
use crate::saves::{Carry, GameKey, SavedGame, Trouble, versions::Version};

impl Storage {
    /// Makes the game the one in play. If this device has played it further, it resumes that copy.
    pub async fn take_carry(
        &self,
        Carry { game, bests, days }: Carry,
    ) -> Result<Rc<SavedGame>, Trouble> {
        for (category, best) in bests {
            self.journal().save_best(category, best);
        }
        self.journal().save_days(&days);
        self.saver.reply_with_profile();
        let kept = if game.is_untouched() {
            None
        } else {
            self.keep_carried(&game).await
        };
        if let Some(key) = kept {
            return self.resume(key).await;
        }
        // The archive has no use for the game, or is failing, so the journal alone takes it.
        let mut journal = self.journal();
        let mut game = game;
        while journal.has(game.slot) {
            game.slot = game.slot.wrapping_add(1);
        }
        journal.put(&game);
        journal
            .take_up(game.slot)
            .map(Rc::new)
            .ok_or(Trouble::Damaged)
    }

    /// Returns the key of the copy that has all of the game.
    async fn keep_carried(&self, game: &SavedGame) -> Option<GameKey> {
        self.sync().await;
        let (start, version) = (game.key().start, Version::new(game.clone()));
        let mut deletions = self.archive().await.deletions_among(&[start]).await;
        deletions.retain(|deletion| deletion.covers(&version.summary, &version.lineage));
        // Merging renews a deletion whose game has been erased, so that it can be restored.
        self.merge(vec![version.clone()]).await.ok()?;
        for deletion in deletions {
            self.restore(&[deletion.key], false).await.ok()?;
        }
        let versions = self.archive().await.versions(start).await;
        let slot = versions.0.iter().find(|kept| kept.covers(&version))?.slot;
        Some(GameKey { start, slot })
    }
}
