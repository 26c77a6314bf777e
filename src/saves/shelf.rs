//! Reads and writes everything that is kept, and never overwrites what it cannot read.

use serde::de::DeserializeOwned;

use super::{
    Bests, Category, Run, Settings, Store, Summary,
    entries::{self, PAGE_MOVES, head_key, page_key},
    store::Buffered,
};
use crate::record::{Error, Record, envelope, packing};

/// Something about storage that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Trouble {
    NotSaving,
    Damaged,
    Newer,
    /// A damaged game was opened as far as this move.
    Salvaged(usize),
    Dropped(usize),
    /// Another tab changed the game, so this tab's version now has this id.
    Forked(u64),
}

/// What is kept besides games.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Profile {
    pub settings: Settings,
    pub bests: Bests,
    /// The days whose daily game was tried.
    pub days: Vec<u32>,
}

/// The game in play, as this tab last read or wrote it.
pub(super) struct Held {
    pub run: Run,
    head: String,
    /// The head as last written by any tab, as far as this one has heard.
    latest: String,
}

impl Held {
    fn new(run: Run, head: String) -> Self {
        Self {
            run,
            latest: head.clone(),
            head,
        }
    }
}

pub(crate) struct Shelf {
    pub(super) store: Buffered,
    pub(super) held: Option<Held>,
    pub(super) troubles: Vec<Trouble>,
    /// Set while writes fail and nothing more can be dropped, so that each move does not look again.
    pub(super) is_stuck: bool,
    rejected: Vec<String>,
}

impl Shelf {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self {
            store: Buffered::new(store),
            held: None,
            troubles: Vec::new(),
            is_stuck: false,
            rejected: Vec::new(),
        }
    }

    /// Ends a batch of work: makes room if writes were refused, and returns what went wrong.
    pub fn settle(&mut self) -> Vec<Trouble> {
        self.make_room();
        std::mem::take(&mut self.troubles)
    }

    pub fn profile(&mut self) -> Profile {
        let mut profile = Profile {
            settings: self.read(entries::SETTINGS).unwrap_or_default(),
            days: self.read(entries::DAYS).unwrap_or_default(),
            bests: Bests::default(),
        };
        for key in self.store.keys(entries::BESTS) {
            if let Some((category, score)) = self.read(&key) {
                profile.bests.raise(category, score);
                continue;
            }
            // The games still know the best that was lost.
            for (category, score) in self.summaries().iter().flat_map(Summary::scores) {
                if entries::best_key(category) == key && profile.bests.raise(category, score) {
                    self.save_best(category, score);
                }
            }
        }
        profile
    }

    pub fn save_settings(&mut self, settings: Settings) {
        self.read::<Settings>(entries::SETTINGS);
        self.store.set(entries::SETTINGS, entries::write(&settings));
    }

    pub fn save_best(&mut self, category: Category, score: u64) {
        let key = entries::best_key(category);
        if self
            .read::<(Category, u64)>(&key)
            .is_none_or(|(_, kept)| score > kept)
        {
            self.store.set(&key, entries::write(&(category, score)));
        }
    }

    pub fn save_days(&mut self, new_days: &[u32]) {
        let mut days: Vec<u32> = self.read(entries::DAYS).unwrap_or_default();
        for day in new_days {
            if !days.contains(day) {
                days.push(*day);
            }
        }
        self.store.set(entries::DAYS, entries::write(&days));
    }

    /// Opens the game in play: this tab's own if it has one, or else the last one played anywhere.
    pub fn current(&mut self, of_tab: Option<u64>) -> Option<Run> {
        let last = self.read(entries::CURRENT);
        let id = of_tab
            .filter(|&id| self.store.get(&head_key(id)).is_some())
            .or(last)?;
        self.hold(id)
    }

    /// Opens a game to play on.
    pub fn hold(&mut self, id: u64) -> Option<Run> {
        let run = self.load(id)?;
        self.release(id);
        self.held = self
            .store
            .get(&head_key(id))
            .map(|head| Held::new(run.clone(), head));
        Some(run)
    }

    /// The id of the game in play, if another tab has changed it.
    pub fn outdated(&self) -> Option<u64> {
        let Held { run, head, .. } = self.held.as_ref()?;
        self.store
            .get(&head_key(run.notes.id))
            .filter(|stored| stored != head)
            .map(|_| run.notes.id)
    }

    /// Returns whether the other tab wrote over this one's last save without having seen it. Tabs
    /// hear of each other's writes a moment late, so the check in `save` cannot catch every case.
    pub fn other_tab_wrote(&mut self, key: &str, old: Option<String>, new: Option<String>) -> bool {
        let (true, Some(held), Some(old), Some(new)) = (self.holds(key), &mut self.held, old, new)
        else {
            return false;
        };
        let was_blind = held.latest == held.head && old != held.head && new != held.head;
        held.latest = new;
        was_blind && self.outdated().is_some()
    }

    /// Whether `key` is the head of the game in play.
    pub(super) fn holds(&self, key: &str) -> bool {
        self.held
            .as_ref()
            .is_some_and(|held| head_key(held.run.notes.id) == key)
    }

    /// Saves the game in play. If another tab got there first, both versions are kept.
    pub fn save(&mut self, run: &Run, spare_id: u64) {
        let mut run = run.clone();
        self.release(run.notes.id);
        let stored = self.store.get(&head_key(run.notes.id));
        let held = self
            .held
            .take()
            .filter(|held| Some(&held.head) == stored.as_ref());
        if stored.is_some() && held.is_none() {
            run.notes.id = spare_id;
            self.troubles.push(Trouble::Forked(spare_id));
        }
        let key = head_key(run.notes.id);
        let held = held.filter(|_| !self.store.is_guest(&key));
        let head = self.write(&run, held.as_ref().map(|held| &held.run.record));
        if self.read(entries::CURRENT) != Some(run.notes.id) {
            self.store
                .set(entries::CURRENT, entries::write(&run.notes.id));
        }
        self.held = Some(Held::new(run, head));
    }

    /// Lets go of the game in play, unless it is `next`. One with nothing in it is not kept.
    fn release(&mut self, next: u64) {
        let Some(run) = self
            .held
            .as_ref()
            .map(|held| &held.run)
            .filter(|run| run.notes.id != next)
        else {
            return;
        };
        if run.is_untouched() && self.outdated().is_none() {
            self.store.remove(&head_key(run.notes.id));
        }
        self.held = None;
        self.is_stuck = false;
    }

    /// Writes the pages that differ from `stored`, and then the head, which it returns.
    pub(super) fn write(&mut self, run: &Run, stored: Option<&Record>) -> String {
        let (id, pages) = (run.notes.id, run.record.len() / PAGE_MOVES);
        for page in stored.map_or(0, |stored| stored.common_moves(&run.record) / PAGE_MOVES)..pages
        {
            self.store
                .set(&page_key(id, page), entries::write_page(&run.record, page));
        }
        let head = entries::write_head(run, pages * PAGE_MOVES);
        if self.store.set(&head_key(id), head.clone()) {
            (pages..stored.map_or(0, |stored| stored.len() / PAGE_MOVES))
                .for_each(|page| self.store.remove(&page_key(id, page)));
        }
        head
    }

    /// Opens any game. Of a damaged one, the moves before the damage are kept and the bytes set aside.
    pub fn load(&mut self, id: u64) -> Option<Run> {
        let (summary, last_moves) = self.head(&head_key(id))?;
        let mut record = Record::new(summary.start.clone());
        let pages = 0..summary.length / PAGE_MOVES;
        let read_page = |page| {
            let text = self.store.get(&page_key(id, page)).ok_or(Error::Damaged)?;
            packing::unpack(&envelope::open(envelope::Version(1), &text)?, &mut record)
        };
        let read = pages
            .clone()
            .try_for_each(read_page)
            .and_then(|()| packing::unpack(&last_moves, &mut record));
        let mut run = summary.with_record(record);
        run.notes.id = id;
        if read.is_err() {
            let lost_pages = pages
                .skip(run.record.len() / PAGE_MOVES)
                .map(|page| page_key(id, page));
            lost_pages
                .chain([head_key(id)])
                .for_each(|key| self.set_aside(&key));
            self.write(&run, Some(&run.record));
            self.troubles.push(Trouble::Salvaged(run.record.len()));
        }
        Some(run)
    }

    /// Every game that can be read, the latest first.
    pub fn summaries(&mut self) -> Vec<Summary> {
        let mut summaries: Vec<Summary> = Vec::new();
        let mut order: Vec<(u64, usize)> = Vec::new();
        for key in self
            .store
            .keys(entries::GAMES)
            .iter()
            .filter(|key| entries::is_head(key))
        {
            if let Some((summary, _)) = self.head(key) {
                let played_at = summary.notes.played_at;
                order.insert(
                    order.partition_point(|other| other.0 > played_at),
                    (played_at, summaries.len()),
                );
                summaries.push(summary);
            }
        }
        order
            .iter()
            .map(|&(_, index)| summaries[index].clone())
            .collect()
    }

    fn head(&mut self, key: &str) -> Option<(Summary, Vec<u8>)> {
        let head = entries::read_head(&self.store.get(key)?);
        match head {
            // It stays where the newer version will look for it. No other game gets its id.
            Err(Error::NewerVersion) => self.note(Trouble::Newer),
            Err(error) => self.reject(key, error),
            Ok(_) => {}
        }
        head.ok()
    }

    pub(super) fn read<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        entries::read(&self.store.get(key)?)
            .inspect_err(|&error| self.reject(key, error))
            .ok()
    }

    fn reject(&mut self, key: &str, error: Error) {
        // One that a full store could not move is met again, and is not news.
        if !self.rejected.iter().any(|seen| seen == key) {
            self.note(if error == Error::NewerVersion {
                Trouble::Newer
            } else {
                Trouble::Damaged
            });
            self.rejected.push(key.into());
        }
        self.set_aside(key);
    }

    fn set_aside(&mut self, key: &str) {
        let Some(text) = self.store.get(key) else {
            return;
        };
        let aside = format!(
            "{}{}.{key}",
            entries::ASIDE,
            envelope::checksum(text.as_bytes())
        );
        // Removing first frees the room that the copy needs, but only if the store takes writes at all.
        if self.store.store.set(key, &text) {
            self.store.remove(key);
        }
        if !self.store.set(&aside, text.clone()) {
            self.store.store.set(key, &text);
        }
    }

    pub(super) fn note(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }
}
