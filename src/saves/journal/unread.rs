//! Values that cannot be read. They are set aside and exported, and never overwritten.

use game2048_rules::record::{Error, envelope};

use super::{GAMES, Journal, head_key};
use crate::saves::Trouble;

const ASIDE: &str = "2048.aside.";

impl Journal {
    /// The keys and values that could not be read, for an export.
    pub(in crate::saves) fn unread(&mut self) -> Vec<(String, String)> {
        let mut sound = self.slots();
        sound.retain(|&slot| self.summary(slot).is_some());
        let mut keys = self.store.keys(GAMES);
        keys.retain(|key| !sound.iter().any(|&slot| key.starts_with(&head_key(slot))));
        keys.extend(self.store.keys(ASIDE));
        keys.into_iter()
            .filter_map(|key| self.store.get(&key).map(|value| (key, value)))
            .collect()
    }

    /// Takes in what could not be read elsewhere, where it overwrites nothing.
    pub(in crate::saves) fn keep_unread(&mut self, key: &str, value: String) {
        let key = if key.starts_with(ASIDE) || key.starts_with(GAMES) {
            key.into()
        } else {
            aside_key(key, &value)
        };
        if self.store.get(&key).is_none() {
            self.store.set(&key, value);
        }
    }

    /// A value that `parse` refuses is set aside, and reported.
    pub(in crate::saves) fn read<T>(
        &mut self,
        key: &str,
        parse: impl Fn(&str) -> Result<T, Error>,
    ) -> Option<T> {
        parse(&self.store.get(key)?)
            .inspect_err(|&error| self.reject(key, error))
            .ok()
    }

    pub(super) fn reject(&mut self, key: &str, error: Error) {
        let is_newer = error == Error::NewerVersion;
        self.report_once(
            key,
            if is_newer {
                Trouble::Newer
            } else {
                Trouble::Damaged
            },
        );
        self.set_aside(key);
    }

    pub(super) fn report_once(&mut self, key: &str, trouble: Trouble) {
        if !self.rejected.iter().any(|seen| seen == key) {
            self.rejected.push(key.into());
            self.report(trouble);
        }
    }

    pub(super) fn set_aside(&mut self, key: &str) {
        if let Some(value) = self.store.get(key) {
            self.store.rename(key, &aside_key(key, &value));
        }
    }
}

fn aside_key(key: &str, value: &str) -> String {
    format!("{ASIDE}{}.{key}", envelope::checksum(value.as_bytes()))
}
