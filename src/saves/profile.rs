//! What is kept besides games. The first paint needs it, so it is in the journal, and the archive
//! has a copy.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{
    Best, Bests, Category, GameKey, Journal, SavedGame, Settings, format, legacy, settings::Entries,
};
use crate::calendar::Day;

const SETTINGS: &str = "2048.settings.2";
const DAYS: &str = "2048.days";
const LOCAL_DAYS: &str = "2048.local-days";
const ATTEMPTS: &str = "2048.attempts";
const SOLVING: &str = "2048.solving";
const BESTS: &str = "2048.bests.";

/// Among the settings: a count of their changes, which tells the later of two copies.
const REVISION: &str = "revision";

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Profile {
    pub settings: Settings,
    pub bests: Bests,
    /// The days whose daily game was tried.
    pub days: BTreeSet<u32>,
    /// Whether one was tried by the player's own calendar. Earlier releases went by UTC.
    pub has_local_days: bool,
    /// For each chosen seed that has been played, its start's checksum and the number of its last attempt. The
    /// archive knows this too, and of every other seed, but cannot answer at once.
    pub attempts: Vec<(u32, u32)>,
    /// Where Solve my board was left. It stays sealed, so that the code which reads it is not in the first download.
    pub solving: Option<String>,
}

impl Profile {
    pub fn attempts_at(&self, start: u32) -> u32 {
        let known = self.attempts.iter().find(|(other, _)| *other == start);
        known.map_or(0, |&(_, attempts)| attempts)
    }

    pub fn raise_attempts(&mut self, start: u32, attempts: u32) {
        let attempts = attempts.max(self.attempts_at(start));
        self.attempts.retain(|(other, _)| *other != start);
        self.attempts.push((start, attempts));
    }

    /// Whether the first try at that day's daily game has been used.
    pub fn has_tried(&self, day: Day) -> bool {
        self.days.contains(&day.0)
    }
}

/// The archive's copy of the profile. A browser writes the journal to disk late, and a crash can lose its end.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct ProfileCopy {
    pub settings: Entries,
    pub bests: Vec<(Category, Best)>,
    pub days: Vec<u32>,
    pub in_play: Option<GameKey>,
}

impl Journal {
    pub fn profile(&mut self) -> Profile {
        let mut bests = Bests::default();
        for key in [legacy::BESTS_KEY, BESTS]
            .map(|prefix| self.store.keys(prefix))
            .concat()
        {
            if let Some((category, best)) = self.read(&key, |text| format::BEST.read(text)) {
                bests.raise(category, best);
            }
        }
        Profile {
            settings: Settings::from_entries(&self.settings()),
            days: self.days(),
            has_local_days: self.store.get(LOCAL_DAYS).is_some(),
            bests,
            attempts: self
                .read(ATTEMPTS, |text| format::ATTEMPTS.read(text))
                .unwrap_or_default(),
            solving: self.read(SOLVING, |text| {
                format::still_sealed(format::SOLVING_VERSION, text)
            }),
        }
    }

    pub(super) fn save_attempts(&mut self, start: u32, attempts: u32) {
        let mut profile = self.profile();
        profile.raise_attempts(start, attempts);
        self.store
            .set(ATTEMPTS, format::ATTEMPTS.write(&profile.attempts));
    }

    pub(super) fn save_solving(&mut self, sealed: String) {
        self.store.set(SOLVING, sealed);
    }

    fn days(&mut self) -> BTreeSet<u32> {
        let mut days = BTreeSet::new();
        // `collect` would bring a sort into the first download.
        days.extend(
            self.read(DAYS, |text| format::DAYS.read(text))
                .unwrap_or_default(),
        );
        days
    }

    fn settings(&mut self) -> Entries {
        let read = |key| self.read(key, |text| format::SETTINGS.read(text));
        [SETTINGS, legacy::SETTINGS_KEY]
            .into_iter()
            .find_map(read)
            .unwrap_or_default()
    }

    /// Only what has changed is written over, so the names and values of a later release stay.
    pub(super) fn save_settings(&mut self, settings: Settings) {
        let mut entries = self.settings();
        let before = Settings::from_entries(&entries).to_entries();
        let next_revision = revision(&entries).saturating_add(1);
        set(
            &mut entries,
            settings
                .to_entries()
                .into_iter()
                .filter(|entry| !before.contains(entry)),
        );
        set(&mut entries, [(REVISION.into(), next_revision.to_string())]);
        self.store.set(SETTINGS, format::SETTINGS.write(&entries));
    }

    /// Returns whether the best rose.
    pub(super) fn save_best(&mut self, category: Category, best: Best) -> bool {
        let key = format!("{BESTS}{category}");
        let kept = self
            .read(&key, |text| format::BEST.read(text))
            .map(|(_, kept)| kept);
        let Some(raised) = kept.unwrap_or_default().raised_by(best) else {
            return false;
        };
        self.store
            .set(&key, format::BEST.write(&(category, raised)));
        true
    }

    pub(super) fn save_days(&mut self, new_days: &[u32]) {
        let mut days = self.days();
        let known = days.len();
        days.extend(new_days);
        if days.len() > known {
            // Only days that an earlier release left on this device are taken to have gone by UTC.
            if known == 0 {
                self.store.set(LOCAL_DAYS, format::MARK.write(&()));
            }
            self.store
                .set(DAYS, format::DAYS.write(&days.into_iter().collect()));
        }
    }

    pub(super) fn save_local_days(&mut self, days: &[u32]) {
        self.save_days(days);
        self.store.set(LOCAL_DAYS, format::MARK.write(&()));
    }

    pub(super) fn profile_copy(&mut self) -> ProfileCopy {
        let Profile { bests, days, .. } = self.profile();
        ProfileCopy {
            settings: self.settings(),
            bests: bests.iter().collect(),
            days: days.into_iter().collect(),
            in_play: self
                .in_play()
                .filter(|game| !game.is_untouched())
                .map(SavedGame::key),
        }
    }

    /// Takes back whatever the copy has that the journal has lost.
    pub(super) fn restore_profile(&mut self, copy: &ProfileCopy) {
        for &(category, best) in &copy.bests {
            self.save_best(category, best);
        }
        self.save_days(&copy.days);
        let settings = self.settings();
        let is_lost = settings.is_empty() && !copy.settings.is_empty();
        if is_lost || revision(&copy.settings) > revision(&settings) {
            self.store
                .set(SETTINGS, format::SETTINGS.write(&copy.settings));
        }
    }
}

fn revision(entries: &Entries) -> u64 {
    let entry = entries.iter().find(|(name, _)| name == REVISION);
    entry
        .and_then(|(_, revision)| revision.parse().ok())
        .unwrap_or(0)
}

fn set(entries: &mut Entries, changes: impl IntoIterator<Item = (String, String)>) {
    for (name, value) in changes {
        entries.retain(|(other, _)| *other != name);
        entries.push((name, value));
    }
}
