use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    ops::Range,
    rc::Rc,
};

use game2048_rules::record::{Error, Runs};

use crate::saves::{
    Database, DatabaseFault, Journal, Saver, Storage, StorageEvent, StorageHost, Store,
    Transaction, Writes,
};

type Entries = BTreeMap<String, String>;

#[derive(Clone, Default)]
pub(crate) struct Device {
    pub store: MemoryStore,
    pub database: MemoryDatabase,
    pub clock: Rc<Cell<u64>>,
}

struct Around {
    clock: Rc<Cell<u64>>,
    tell: Box<dyn Fn(StorageEvent)>,
}

#[async_trait::async_trait(?Send)]
impl StorageHost for Around {
    fn now(&self) -> u64 {
        self.clock.get()
    }

    fn tell(&self, news: StorageEvent) {
        (self.tell)(news);
    }

    async fn read_aside(&self, file: Vec<u8>) -> Option<Result<Option<Runs>, Error>> {
        Some(Runs::read(&file))
    }
}

impl Device {
    /// Writes days as the releases that went by UTC did.
    pub fn save_utc_days(&self, days: &[u32]) {
        self.store
            .clone()
            .set("2048.days", &crate::saves::format::DAYS.write(&days.into()));
    }

    /// From lines of a key, a tab and a value. The keys of the store start with `2048.`.
    pub fn with(entries: &str) -> Self {
        let mut device = Self::default();
        for (key, value) in entries.lines().filter_map(|line| line.split_once('\t')) {
            if key.starts_with("2048.") {
                device.store.set(key, value);
            } else {
                device
                    .database
                    .0
                    .borrow_mut()
                    .entries
                    .insert(key.into(), value.into());
            }
        }
        device
    }

    pub fn storage(&self, saver: Rc<Saver>, tell: impl Fn(StorageEvent) + 'static) -> Storage {
        let around = Around {
            clock: self.clock.clone(),
            tell: Box::new(tell),
        };
        Storage::new(saver, Box::new(self.database.clone()), Box::new(around))
    }

    pub fn journal(&self) -> Journal {
        Journal::new(Box::new(self.store.clone()))
    }
}

#[derive(Default)]
pub(crate) struct StoreContents {
    pub entries: Entries,
    pub quota: Option<usize>,
    pub is_denied: bool,
    pub characters_written: usize,
    /// After this many more changes, none takes effect, as if the page had been closed.
    pub changes_left: Option<usize>,
}

#[derive(Clone, Default)]
pub(crate) struct MemoryStore(pub Rc<RefCell<StoreContents>>);

impl MemoryStore {
    pub fn size(&self) -> usize {
        self.0
            .borrow()
            .entries
            .iter()
            .map(|(key, value)| key.len() + value.len())
            .sum()
    }

    fn is_cut_off(&self) -> bool {
        let mut contents = self.0.borrow_mut();
        let is_cut_off = contents.changes_left == Some(0);
        contents.changes_left = contents.changes_left.map(|left| left.saturating_sub(1));
        is_cut_off
    }
}

impl Store for MemoryStore {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().entries.get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        let fits = self
            .0
            .borrow()
            .quota
            .is_none_or(|quota| self.size() - freed + key.len() + value.len() <= quota);
        if !fits || self.0.borrow().is_denied || self.is_cut_off() {
            return false;
        }
        let mut contents = self.0.borrow_mut();
        contents.entries.insert(key.into(), value.into());
        contents.characters_written += value.len();
        true
    }

    fn remove(&mut self, key: &str) {
        if !self.is_cut_off() {
            self.0.borrow_mut().entries.remove(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().entries.keys().cloned().collect()
    }
}

#[derive(Default)]
pub(crate) struct DatabaseContents {
    pub entries: Entries,
    pub is_denied: bool,
    /// After this many more commits that add something, it is full.
    pub commits_left: Option<usize>,
    pub entries_read: usize,
    pub characters_written: usize,
}

#[derive(Clone, Default)]
pub(crate) struct MemoryDatabase(pub Rc<RefCell<DatabaseContents>>);

#[async_trait::async_trait(?Send)]
impl Database for MemoryDatabase {
    async fn begin(&self) -> Result<Box<dyn Transaction>, DatabaseFault> {
        if self.0.borrow().is_denied {
            Err(DatabaseFault)
        } else {
            Ok(Box::new(self.clone()))
        }
    }

    async fn pause(&self) {}
}

#[async_trait::async_trait(?Send)]
impl Transaction for MemoryDatabase {
    async fn scan(
        &self,
        keys: Range<String>,
        limit: usize,
    ) -> Result<Vec<(String, String)>, DatabaseFault> {
        let mut contents = self.0.borrow_mut();
        let found = contents.entries.range(keys).take(limit);
        let found: Vec<_> = found
            .map(|(key, value)| (key.clone(), value.clone()))
            .collect();
        contents.entries_read += found.len();
        Ok(found)
    }

    async fn commit(self: Box<Self>, writes: Writes) -> Result<(), DatabaseFault> {
        let mut contents = self.0.borrow_mut();
        if writes
            .iter()
            .any(|(key, value)| value.is_some() && !contents.entries.contains_key(key))
            && let Some(left) = &mut contents.commits_left
        {
            *left = left.checked_sub(1).ok_or(DatabaseFault)?;
        }
        for (key, value) in writes {
            contents.characters_written += value.as_ref().map_or(0, String::len);
            match value {
                Some(value) => contents.entries.insert(key, value),
                None => contents.entries.remove(&key),
            };
        }
        Ok(())
    }
}
