//! The archive at work: it files what the journal has, and answers the features' questions.

mod carrying;
mod deleting;
mod export;
mod import;
mod replays;
mod search;
mod sync;

use std::{
    cell::{Cell, RefCell, RefMut},
    rc::Rc,
};

use async_trait::async_trait;
use futures::lock::Mutex;
use game2048_rules::{
    record::{Error, Record, Runs, Start},
    sorting::sort_by_rank,
};

use super::{
    Category, Database, DatabaseFault, GameKey, Journal, JournalReply, Listing, Note, Notebook,
    Row, SavedGame, Saver, Shelf, Source, Statistics, Summary, Transfer, TransferProgress, Trouble,
    archive::Archive, deletion::Deletion, format, versions::Version,
};

pub(crate) use deleting::Removed;
pub(crate) use export::Backup;
pub(crate) use replays::LONG_TEXT;
pub(crate) use search::{Filter, Order, Search};

pub(super) const ROWS_AT_ONCE: usize = 1_000;
const PAGES_AT_ONCE: usize = 16;

/// What the archive has to tell in the course of a job.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum StorageEvent {
    /// A replay turned out to be of a game that is kept already.
    ReplayOf { replay: GameKey, game: GameKey },
    /// `None` when it is over.
    Progress(Option<TransferProgress>),
    /// There is now something that the browser should be asked to keep for good.
    WorthKeeping,
}

/// What storage needs of the page, besides its two stores.
#[async_trait(?Send)]
pub(crate) trait StorageHost {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    fn tell(&self, news: StorageEvent);
    /// Reads a file on another thread. `None` if there is none to be had.
    async fn read_aside(&self, file: Vec<u8>) -> Option<Result<Option<Runs>, Error>>;
}

pub(crate) struct Storage {
    pub(super) saver: Rc<Saver>,
    database: Box<dyn Database>,
    host: Box<dyn StorageHost>,
    /// Two syncs at once would each miss the other's receipts.
    syncing: Mutex<()>,
    filed: RefCell<Vec<sync::Filed>>,
    is_archive_failing: Cell<bool>,
    /// Cleared when an import or a restore may have brought values of an earlier release.
    is_upgraded: Cell<bool>,
}

impl Storage {
    pub fn new(saver: Rc<Saver>, database: Box<dyn Database>, host: Box<dyn StorageHost>) -> Self {
        Self {
            saver,
            database,
            host,
            syncing: Mutex::new(()),
            filed: RefCell::default(),
            is_archive_failing: Cell::new(false),
            is_upgraded: Cell::new(false),
        }
    }

    /// Every job goes through this, since any of them may meet trouble in the journal.
    pub async fn run<T>(&self, job: impl Future<Output = T>) -> T {
        let outcome = job.await;
        self.saver.report_journal();
        outcome
    }

    /// Makes a game the one in play.
    pub async fn resume(&self, key: GameKey) -> Result<Rc<SavedGame>, Trouble> {
        let version = self.load(key).await?;
        if !self.journal().allows(version.summary.category()) {
            return Err(Trouble::NotAllowed);
        }
        // The archive has a game with a final result at its end. The journal may know where it was left.
        let left = self.journal().load(key.slot);
        let game = if left.is_some_and(|left| Version::new(left) == version) {
            self.journal().take_up(key.slot)
        } else {
            self.take_up(&version)
        };
        game.map(Rc::new).ok_or(Trouble::Damaged)
    }

    pub async fn game(&self, key: GameKey) -> Result<Rc<SavedGame>, Trouble> {
        let version = self.load(key).await?;
        self.replay(version.slot, &version.text)
            .await
            .map(Rc::new)
            .or(Err(Trouble::Damaged))
    }

    pub async fn list(&self, count: usize, shelf: Shelf) -> Listing {
        self.view().await.list(count, shelf, self.host.now()).await
    }

    pub async fn rows_of(&self, start: &Start) -> Rc<[Row]> {
        self.view().await.rows_of(start).await.into()
    }

    /// The player's own games from this start, in the order in which they were last played.
    pub async fn own_games_of(&self, start: &Start) -> Vec<Rc<SavedGame>> {
        let mut rows = self.view().await.rows_of(start).await;
        rows.retain(|row| row.summary.info.source.is_own() && row.summary.start == *start);
        sort_by_rank(&mut rows, |row| (row.summary.info.played_at, 0));
        let mut games = Vec::new();
        for row in rows {
            games.extend(self.game(row.key).await);
        }
        games
    }

    /// The number of the last attempt at a game's tiles, among the other games here and those that were deleted.
    pub async fn attempts_besides(&self, game: &SavedGame) -> u32 {
        let archive = self.view().await;
        let rows = archive.rows_of(game.record.start()).await;
        let is_other_attempt = |summary: &&Summary| {
            summary.info.source != Source::Replay
                && summary.info.id != game.info.id
                && summary.start == *game.record.start()
                && summary.length > 0
        };
        let others = rows.iter().map(|row| &row.summary).filter(is_other_attempt);
        let deletions = archive.deletions_among(&[game.key().start]).await;
        let deleted = deletions.iter().any(Deletion::was_played);
        others
            .map(|summary| summary.info.attempt)
            .fold(deleted.into(), u32::max)
    }

    pub async fn statistics(&self, category: Category) -> Rc<Statistics> {
        self.view()
            .await
            .statistics(category, self.host.now())
            .await
            .into()
    }

    pub async fn notebook(&self) -> Notebook {
        self.archive().await.notebook().await
    }

    pub async fn keep_notes(&self, notes: &[Note]) {
        if self.add_notes(notes).await.is_err() {
            self.saver
                .reply(JournalReply::Troubled(Trouble::NotesNotSaved));
        }
    }

    /// The checksum says what exactly was reviewed, and how.
    pub async fn review(&self, game: GameKey, checksum: u32) -> Option<Vec<u8>> {
        self.archive().await.review(game, checksum).await
    }

    pub async fn keep_review(&self, game: GameKey, checksum: u32, review: Vec<u8>) {
        let mut archive = self.archive().await;
        archive.set_review(game, Some((checksum, review)));
        // A review that could not be kept is only made again.
        let _ = archive.commit().await;
    }

    pub(super) fn journal(&self) -> RefMut<'_, Journal> {
        self.saver.journal()
    }

    fn tell(&self, news: StorageEvent) {
        self.host.tell(news);
    }

    pub(super) async fn archive(&self) -> Archive {
        Archive::new(self.database.begin().await)
    }

    async fn add_notes(&self, notes: &[Note]) -> Result<(), DatabaseFault> {
        let mut archive = self.archive().await;
        archive.add_notes(notes).await;
        archive.commit().await
    }

    async fn load(&self, key: GameKey) -> Result<Version, Trouble> {
        let archive = self.view().await;
        let version = archive.version(key).await;
        version.ok_or(if archive.has_failed() {
            Trouble::ArchiveFailing
        } else {
            Trouble::Missing
        })
    }

    /// A few pages at a time, so that the page stays live however long the game.
    async fn replay(&self, slot: u64, text: &str) -> Result<SavedGame, Error> {
        let head = format::read_head(text)?;
        let mut record = Record::new(head.summary.start.clone());
        for (page, number) in format::parts(text).1.zip(1..) {
            format::read_page(page, &mut record)?;
            if number % PAGES_AT_ONCE == 0 {
                self.database.pause().await;
            }
        }
        Ok(SavedGame {
            slot,
            ..format::finish_game(&head, record)?
        })
    }

    async fn show_progress(&self, transfer: Transfer, done: u64, total: u64) {
        self.tell(StorageEvent::Progress(Some(TransferProgress::new(
            transfer, done, total,
        ))));
        self.database.pause().await;
    }

    /// Makes the archive's copy of a game the game in play.
    fn take_up(&self, version: &Version) -> Option<SavedGame> {
        let mut journal = self.journal();
        journal.put(&version.game()?);
        journal.save_receipt(version.slot, version.checksum());
        journal.take_up(version.slot)
    }
}
