//! What is kept between visits: games, bests, settings, daily games, the notebook and backups.
//!
//! | Part | Holds |
//! |---|---|
//! | [`Journal`] | What the first paint needs, written at once: the games in play and the profile |
//! | `Archive` | Every game, in a database, with the lists and totals that lead to them |
//! | [`Saver`] | The journal, behind the [`Request`]s and [`Reply`]s that the game deals in |
//! | [`Storage`] | The archive, which comes later, with the features |
//!
//! All of it works on traits, so it is tested without a browser. The order of the fields and
//! variants of each stored type is part of its format. Only `legacy` knows the formats of earlier releases.

mod archive;
mod backup;
mod carry;
mod category;
mod database;
mod deletion;
mod format;
mod game;
mod journal;
mod legacy;
mod lineage;
mod locale;
mod notebook;
mod original;
mod profile;
mod request;
mod saver;
mod settings;
mod solving;
mod standing;
mod storage;
mod store;
mod stored;
mod summary;
mod terms;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod tests;
mod transfer;
mod versions;

pub(crate) use archive::{Listing, Row, Shelf, Statistics};
pub(crate) use backup::{BackupError, is_backup};
pub(crate) use carry::Carry;
pub(crate) use category::{Best, Bests, Category};
pub(crate) use database::{Database, DatabaseFault, Transaction, Writes};
pub(crate) use game::{GameKey, SavedGame};
pub(crate) use journal::Journal;
pub(crate) use lineage::Lineage;
pub(crate) use locale::Locale;
pub(crate) use notebook::{Card, Digest, NextStep, Note, Notebook, Split, Stage, Subject};
pub(crate) use original::Original;
pub(crate) use profile::Profile;
pub(crate) use request::{JournalReply, JournalRequest, Trouble};
pub(crate) use saver::Saver;
pub(crate) use settings::{Motion, Pace, Settings, Theme};
pub(crate) use solving::{Solving, SolvingStep};
pub(crate) use standing::Standing;
pub(crate) use storage::{
    Backup, Filter, LONG_TEXT, Order, Removed, Search, Storage, StorageEvent, StorageHost,
};
pub(crate) use store::Store;
pub(crate) use summary::{GameInfo, Outcome, Source, Summary, Win};
pub(crate) use terms::Terms;
pub(crate) use transfer::{FileOutcome, FileReport, Transfer, TransferProgress, Upload};
