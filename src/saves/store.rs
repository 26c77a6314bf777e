//! A store of strings, and a buffer for what it refuses.

/// The browser's `localStorage`, or a stand-in.
pub(crate) trait Store {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether the value was stored.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Holds on to refused writes, so that the history and an export are whole even when storage is
/// denied or full, and so that the writes can be made once there is room.
pub(super) struct Buffered {
    pub store: Box<dyn Store>,
    refused: Vec<(String, String)>,
    /// Kept for this visit only.
    guests: Vec<(String, String)>,
}

impl Buffered {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self {
            store,
            refused: Vec::new(),
            guests: Vec::new(),
        }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.buffered()
            .find(|entry| entry.0 == key)
            .map(|entry| entry.1.clone())
            .or_else(|| self.store.get(key))
    }

    /// Returns whether the value was stored.
    ///
    /// An entry whose parts (keys that extend its own) are still waiting waits too, so that what
    /// is stored never points at something that is not.
    pub fn set(&mut self, key: &str, value: String) -> bool {
        self.forget(key);
        let is_stored = !self.refused.iter().any(|entry| entry.0.starts_with(key))
            && self.store.set(key, &value);
        if !is_stored {
            self.refused.push((key.into(), value));
        }
        is_stored
    }

    /// Takes the entries under `prefix` out of the store, and no longer tries to write them.
    pub fn keep_for_this_visit(&mut self, prefix: &str) {
        for key in self.keys(prefix) {
            let value = self.get(&key).unwrap_or_default();
            self.remove(&key);
            self.guests.push((key, value));
        }
    }

    pub fn is_guest(&self, key: &str) -> bool {
        self.guests.iter().any(|entry| entry.0 == key)
    }

    pub fn is_waiting(&self, key: &str) -> bool {
        self.refused.iter().any(|entry| entry.0 == key)
    }

    fn buffered(&self) -> impl Iterator<Item = &(String, String)> {
        self.refused.iter().chain(&self.guests)
    }

    fn forget(&mut self, key: &str) {
        for list in [&mut self.refused, &mut self.guests] {
            list.retain(|entry| entry.0 != key);
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.forget(key);
        self.store.remove(key);
    }

    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.store.keys();
        keys.extend(
            self.buffered()
                .map(|entry| entry.0.clone())
                .filter(|key| self.store.get(key).is_none()),
        );
        keys.retain(|key| key.starts_with(prefix));
        keys
    }

    /// Tries the refused writes again, oldest first, until one fails. Returns the characters left.
    pub fn retry(&mut self) -> usize {
        let stored = self
            .refused
            .iter()
            .take_while(|(key, value)| self.store.set(key, value))
            .count();
        self.refused.drain(..stored);
        self.refused
            .iter()
            .map(|(key, value)| key.len() + value.len())
            .sum()
    }
}
