//! An ordered map of strings with transactions, and a draft of changes over it.

use std::{cell::Cell, collections::BTreeMap, ops::Range};

use async_trait::async_trait;

/// The database is denied, full or failing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DatabaseFault;

/// New values by key. `None` deletes.
pub(crate) type Writes = BTreeMap<String, Option<String>>;

/// The browser's IndexedDB, or a stand-in.
#[async_trait(?Send)]
pub(crate) trait Database {
    async fn begin(&self) -> Result<Box<dyn Transaction>, DatabaseFault>;
    /// Lets the page draw and take input, between the parts of a long job.
    async fn pause(&self);
}

/// No other tab writes while one is open. It ends by itself if anything else is awaited.
#[async_trait(?Send)]
pub(crate) trait Transaction {
    /// The first `limit` entries of `keys`, in order.
    async fn scan(
        &self,
        keys: Range<String>,
        limit: usize,
    ) -> Result<Vec<(String, String)>, DatabaseFault>;
    /// Makes all of the writes, or none.
    async fn commit(self: Box<Self>, writes: Writes) -> Result<(), DatabaseFault>;
}

/// Every key that starts with `prefix`. Keys are ASCII.
pub(super) fn with_prefix(prefix: &str) -> Range<String> {
    prefix.into()..format!("{prefix}\u{7f}")
}

/// Changes that reads already see. Where the database fails, a draft reads as if it were empty
/// and cannot be committed, so the history still shows what only this visit has.
pub(super) struct Draft {
    transaction: Option<Box<dyn Transaction>>,
    writes: Writes,
    has_failed: Cell<bool>,
}

impl Draft {
    pub fn new(transaction: Result<Box<dyn Transaction>, DatabaseFault>) -> Self {
        Self {
            has_failed: Cell::new(transaction.is_err()),
            transaction: transaction.ok(),
            writes: Writes::new(),
        }
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed.get()
    }

    pub async fn scan(&self, keys: Range<String>, limit: usize) -> Vec<(String, String)> {
        let changes = self.writes.range(keys.clone());
        let mut entries = BTreeMap::new();
        if let Some(transaction) = self.transaction.as_ref().filter(|_| !self.has_failed()) {
            // Each change may delete one of the entries that are read.
            match transaction
                .scan(keys, limit.saturating_add(changes.clone().count()))
                .await
            {
                Ok(stored) => entries.extend(stored),
                Err(DatabaseFault) => self.has_failed.set(true),
            }
        }
        for (key, change) in changes {
            match change {
                Some(value) => entries.insert(key.clone(), value.clone()),
                None => entries.remove(key),
            };
        }
        entries.into_iter().take(limit).collect()
    }

    pub async fn get(&self, key: &str) -> Option<String> {
        if let Some(change) = self.writes.get(key) {
            return change.clone();
        }
        let (_, value) = self.scan(key.into()..format!("{key} "), 1).await.pop()?;
        Some(value)
    }

    pub fn set(&mut self, key: String, value: Option<String>) {
        self.writes.insert(key, value);
    }

    pub async fn commit(self) -> Result<(), DatabaseFault> {
        match self.transaction {
            Some(transaction) if !self.has_failed.get() => transaction.commit(self.writes).await,
            _ => Err(DatabaseFault),
        }
    }
}
