//! What is kept between visits, and how: games, bests, settings, daily games and backups.
//!
//! Everything here works on a [`Store`] of strings, so it is tested without a browser. The order
//! of the fields and variants of each stored type is part of the format.

mod backup;
mod category;
mod entries;
mod eviction;
mod merge;
mod original;
mod run;
mod settings;
mod shelf;
mod store;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use backup::{Backup, BackupError};
pub(crate) use category::{Bests, Category};
pub(crate) use original::Original;
pub(crate) use run::{Outcome, Run, Source, Summary, Win};
pub(crate) use settings::{Motion, Pace, Settings, Theme};
pub(crate) use shelf::{Profile, Shelf, Trouble};
pub(crate) use store::Store;
