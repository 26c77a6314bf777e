//! Between the shelf and a backup. Bringing games in only ever adds.

use super::{
    Backup, Run, Settings, Shelf, Trouble,
    entries::{self, head_key},
};
use crate::record::envelope;

impl Shelf {
    pub fn backup(&mut self) -> Backup {
        let runs: Vec<Run> = self
            .summaries()
            .iter()
            .filter_map(|summary| self.load(summary.notes.id))
            .collect();
        let is_unread = |key: &String| match key
            .strip_prefix(entries::GAMES)
            .and_then(|rest| rest.split_once('.'))
        {
            Some((id, _)) => !id
                .parse()
                .is_ok_and(|id: u64| runs.iter().any(|run| run.notes.id == id)),
            None => key.starts_with(entries::ASIDE),
        };
        let profile = self.profile();
        let unread = self.store.keys("").into_iter().filter(is_unread);
        let unread = unread
            .filter_map(|key| self.store.get(&key).map(|text| (key, text)))
            .collect();
        Backup {
            profile,
            runs: runs.into_iter().filter(|run| !run.is_untouched()).collect(),
            unread,
        }
    }

    /// Returns how many games were new, or longer than the version kept.
    pub fn merge(&mut self, backup: &Backup) -> usize {
        if self.profile().settings == Settings::default() {
            self.save_settings(backup.profile.settings);
        }
        backup
            .profile
            .bests
            .all()
            .iter()
            .for_each(|&(category, score)| self.save_best(category, score));
        self.save_days(&backup.profile.days);
        for (key, text) in &backup.unread {
            if (key.starts_with(entries::ASIDE) || key.starts_with(entries::GAMES))
                && self.store.get(key).is_none()
            {
                self.store.set(key, text.clone());
            }
        }
        backup.runs.iter().filter(|run| self.add(run)).count()
    }

    /// Keeps a game that is not in play, unless the shelf already has all of it. A game that has
    /// gone another way here is kept beside it, under an id that depends only on its moves.
    pub fn add(&mut self, run: &Run) -> bool {
        let mut run = run.clone();
        let mut stored = None;
        while self.store.get(&head_key(run.notes.id)).is_some() {
            if let Some(kept) = self
                .load(run.notes.id)
                .filter(|kept| kept.record.start() == run.record.start())
            {
                let common = kept.record.common_moves(&run.record);
                if common == run.record.len() {
                    return false;
                }
                if common == kept.record.len() && (kept.notes.ranked || !run.notes.ranked) {
                    stored = Some(kept.record);
                    break;
                }
            }
            run.notes.id = run
                .notes
                .id
                .wrapping_add(u64::from(envelope::checksum(run.record.to_code().as_bytes())) + 1);
        }
        self.write(&run, stored.as_ref());
        // No game of the player's makes way for an import, and no part of one is left behind.
        let key = head_key(run.notes.id);
        if stored.is_none() && self.store.is_waiting(&key) {
            self.store.keep_for_this_visit(&key);
            self.note(Trouble::NotSaving);
        }
        true
    }

    /// Turns a game that is not in play into practice.
    pub fn make_practice(&mut self, id: u64) {
        if let Some(mut run) = self.load(id) {
            run.make_practice();
            self.write(&run, Some(&run.record));
        }
    }
}
