//! A store of strings, and a buffer for what it refuses.

/// The browser's `localStorage`, or a stand-in.
pub(crate) trait Store {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether the value was stored.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Holds on to refused writes, so that the history and an export are whole even when the store is
/// denied or full, and so that the writes can be made once there is room.
pub(super) struct Buffered {
    store: Box<dyn Store>,
    refused: Vec<(String, String)>,
}

impl Buffered {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self {
            store,
            refused: Vec::new(),
        }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        match self.refused.iter().find(|(waiting, _)| waiting == key) {
            Some((_, value)) => Some(value.clone()),
            None => self.store.get(key),
        }
    }

    /// Returns whether the value was stored.
    ///
    /// An entry whose parts (keys that extend its own) are still waiting waits too, so that what
    /// is stored never points at something that is not.
    pub fn set(&mut self, key: &str, value: String) -> bool {
        self.refused.retain(|(waiting, _)| waiting != key);
        let has_waiting_parts = self
            .refused
            .iter()
            .any(|(waiting, _)| waiting.starts_with(key));
        let is_stored = !has_waiting_parts && self.store.set(key, &value);
        if !is_stored {
            self.refused.push((key.into(), value));
        }
        is_stored
    }

    pub fn remove(&mut self, key: &str) {
        self.refused.retain(|(waiting, _)| waiting != key);
        self.store.remove(key);
    }

    /// Moves a value to another key. If the store will not take it there, it stays here too.
    pub fn rename(&mut self, from: &str, to: &str) {
        let Some(value) = self.get(from) else { return };
        // Removing first frees the room that the copy needs, but only if the store takes writes at all.
        if self.store.set(from, &value) {
            self.remove(from);
        }
        if !self.set(to, value.clone()) {
            self.store.set(from, &value);
        }
    }

    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.store.keys();
        let waiting = self.refused.iter().map(|(key, _)| key);
        keys.extend(waiting.filter(|key| self.store.get(key).is_none()).cloned());
        keys.retain(|key| key.starts_with(prefix));
        keys
    }

    /// Tries the refused writes again, oldest first. Returns whether none is left.
    pub fn retry(&mut self) -> bool {
        let stored = self
            .refused
            .iter()
            .take_while(|(key, value)| self.store.set(key, value))
            .count();
        self.refused.drain(..stored);
        self.refused.is_empty()
    }
}
