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
}

impl Buffered {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, refused: Vec::new() }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.refused
            .iter()
            .find(|entry| entry.0 == key)
            .map(|entry| entry.1.clone())
            .or_else(|| self.store.get(key))
    }

    /// An entry whose parts (keys that extend its own) are still waiting waits too, so that what
    /// is stored never points at something that is not.
    pub fn set(&mut self, key: &str, value: String) {
        self.refused.retain(|entry| entry.0 != key);
        if self.refused.iter().any(|entry| entry.0.starts_with(key)) || !self.store.set(key, &value) {
            self.refused.push((key.into(), value));
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.refused.retain(|entry| entry.0 != key);
        self.store.remove(key);
    }

    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.store.keys();
        keys.extend(
            self.refused.iter().map(|entry| entry.0.clone()).filter(|key| self.store.get(key).is_none()),
        );
        keys.retain(|key| key.starts_with(prefix));
        keys
    }

    /// Tries the refused writes again, oldest first, until one fails. Returns the characters left.
    pub fn retry(&mut self) -> usize {
        let stored = self.refused.iter().take_while(|(key, value)| self.store.set(key, value)).count();
        self.refused.drain(..stored);
        self.refused.iter().map(|(key, value)| key.len() + value.len()).sum()
    }
}
