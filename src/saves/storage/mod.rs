//! Carries out requests and jobs, over the journal and the archive.

mod bests;
mod deleting;
mod export;
mod import;
mod search;
mod sync;

use std::{
    cell::{Cell, RefCell, RefMut},
    rc::Rc,
};

pub(crate) use deleting::Removed;
use futures::lock::Mutex;
pub(crate) use search::{Filter, Order, Search};

use super::{
    Database, DatabaseFault, GameKey, Job, Journal, Note, Reply, Request, SavedGame, Transfer,
    TransferProgress, Trouble, archive::Archive, versions::Version,
};

pub(crate) struct Storage<D> {
    journal: RefCell<Journal>,
    database: D,
    reply: Box<dyn Fn(Reply)>,
    /// Two syncs at once would each miss the other's receipts.
    syncing: Mutex<()>,
    /// The slots and heads' checksums of the games that the archive is known to have as they are.
    filed: RefCell<Vec<(u64, u32)>>,
    is_journal_failing: Cell<bool>,
    is_archive_failing: Cell<bool>,
}

impl<D: Database> Storage<D> {
    pub fn new(journal: Journal, database: D, reply: Box<dyn Fn(Reply)>) -> Self {
        Self {
            journal: RefCell::new(journal),
            database,
            reply,
            syncing: Mutex::new(()),
            filed: RefCell::default(),
            is_journal_failing: Cell::new(false),
            is_archive_failing: Cell::new(false),
        }
    }

    /// Never held across an `await` or a reply, either of which may lead to a request.
    pub(super) fn journal(&self) -> RefMut<'_, Journal> {
        self.journal.borrow_mut()
    }

    fn reply(&self, reply: Reply) {
        (self.reply)(reply);
    }

    pub fn handle(&self, request: Request) {
        match request {
            Request::Save { game, spare_id } => self.journal().save(&game, spare_id),
            Request::Keep(game) => self.journal().put(&game),
            Request::NoteHelp(game) => self.journal().note_help(&game),
            Request::SaveBest(category, best) => _ = self.journal().save_best(category, best),
            Request::SaveSettings(settings) => self.journal().save_settings(settings),
            Request::SaveDays(days) => self.journal().save_local_days(&days),
            Request::SaveSolving(place) => self.journal().save_solving(&place),
            Request::CheckOverwrite { now, spare_id } => {
                let mut journal = self.journal();
                if journal.was_overwritten(now)
                    && let Some(game) = journal.in_play().cloned()
                {
                    journal.save(&game, spare_id);
                }
            }
            Request::CatchUp => {
                self.reply_with_profile();
                let outdated = self.journal().outdated();
                let game = outdated.and_then(|slot| self.journal().take_up(slot));
                if let Some(game) = game {
                    self.reply(Reply::Followed(game.into()));
                }
            }
        }
        self.report_journal();
    }

    pub async fn run(&self, job: Job) {
        match job {
            Job::Recover(first) => self.recover(&first).await,
            Job::Sync => _ = self.sync().await,
            Job::Resume(key) => {
                let version = self.load(key).await;
                let game =
                    version.and_then(|version| self.take_up(&version).ok_or(Trouble::Damaged));
                self.reply(Reply::Resumed(game.map(Rc::new)));
            }
            Job::View(key) => {
                let version = self.load(key).await;
                let game = version.and_then(|version| version.game().ok_or(Trouble::Damaged));
                self.reply(Reply::Viewed(key, game.map(Rc::new)));
            }
            Job::List {
                count,
                earlier_versions,
            } => {
                let listing = self.view().await.list(count, earlier_versions).await;
                self.reply(Reply::Listed(listing.into()));
            }
            Job::Search { search, count } => {
                let listing = self.search(search, count).await;
                self.reply(Reply::Found(search, listing.into()));
            }
            Job::CheckFirstTile { game, size, tile } => {
                if self.is_first_tile(game, size, tile).await {
                    self.reply(Reply::FirstTile(game, tile));
                }
            }
            Job::ListStart(start) => {
                let rows = self.view().await.rows_of(&start).await;
                self.reply(Reply::ListedStart(rows.into()));
            }
            Job::AddUp(category) => {
                let statistics = self.view().await.statistics(category).await;
                self.reply(Reply::AddedUp(category, statistics.into()));
            }
            Job::ReadNotebook => {
                let notebook = self.archive().await.notebook().await;
                self.reply(Reply::Notebook(notebook.into()));
            }
            Job::FindNotedTerms(game) => {
                let terms = self.archive().await.noted_terms(game).await;
                if let Some(terms) = terms {
                    self.reply(Reply::NotedTerms(game, terms));
                }
            }
            Job::AddNotes(notes) => {
                let is_failing = self.add_notes(&notes).await.is_err();
                if is_failing && !self.is_archive_failing.get() {
                    self.reply(Reply::Troubled(Trouble::NotesNotSaved));
                }
            }
            Job::FindReview { game, checksum } => {
                let review = self
                    .archive()
                    .await
                    .review(game, checksum)
                    .await
                    .map(Rc::from);
                self.reply(Reply::FoundReview { checksum, review });
            }
            Job::KeepReview {
                game,
                checksum,
                review,
            } => {
                let mut archive = self.archive().await;
                archive.set_review(game, Some((checksum, review.to_vec())));
                // Without it, the review is only made again.
                let _ = archive.commit().await;
            }
            Job::Delete { game, was_in_play } => {
                let removed = self.delete(game, was_in_play).await;
                self.reply(Reply::Deleted(removed.map(Rc::new)));
                self.reply(Reply::HistoryChanged);
            }
            Job::Restore(removed) => {
                self.restore(&removed).await;
                self.reply(Reply::HistoryChanged);
            }
            Job::Import(files) => self.import(files).await,
            Job::Export => self.export().await,
            Job::ConsiderBackup => self.consider_backup().await,
        }
        self.report_journal();
    }

    async fn archive(&self) -> Archive<D::Transaction> {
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

    async fn show_progress(&self, transfer: Transfer, done: u64, total: u64) {
        self.reply(Reply::Progress(Some(TransferProgress::new(
            transfer, done, total,
        ))));
        self.database.pause().await;
    }

    fn reply_with_profile(&self) {
        let profile = self.journal().profile();
        self.reply(Reply::Profile(profile.into()));
    }

    fn report_journal(&self) {
        let is_failing = !self.journal().store.retry();
        let troubles = self.journal().take_troubles();
        for trouble in troubles {
            self.reply(Reply::Troubled(trouble));
        }
        self.report_change(
            &self.is_journal_failing,
            is_failing,
            Trouble::JournalFailing,
        );
    }

    /// A lasting trouble is told once when it starts, and once when it ends.
    fn report_change(&self, was_failing: &Cell<bool>, is_failing: bool, trouble: Trouble) {
        if was_failing.replace(is_failing) != is_failing {
            self.reply(if is_failing {
                Reply::Troubled(trouble)
            } else {
                Reply::Mended(trouble)
            });
        }
    }

    /// Makes the archive's copy of a game the game in play.
    fn take_up(&self, version: &Version) -> Option<SavedGame> {
        let mut journal = self.journal();
        journal.put(&version.game()?);
        journal.save_receipt(version.slot, version.checksum());
        journal.take_up(version.slot)
    }
}
