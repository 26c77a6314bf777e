//! Files on their way in or out, what came of them, and how far a long job has got.

use std::{fmt, ops::Range, rc::Rc};

use futures::future::LocalBoxFuture;
use game2048_rules::{
    record::{Contents, Error},
    rounding::percent,
};

use super::{BackupError, SavedGame, Settings};

type ReadRange = dyn Fn(Range<u64>) -> LocalBoxFuture<'static, Option<Vec<u8>>>;

/// A file that the player has brought.
#[derive(Clone)]
pub(crate) struct Upload {
    pub name: String,
    pub size: u64,
    /// `None` if the browser cannot read it.
    pub read: Rc<ReadRange>,
}

impl PartialEq for Upload {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.read, &other.read)
    }
}

impl fmt::Debug for Upload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

impl Upload {
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Self {
        let bytes: Rc<[u8]> = bytes.into();
        Self {
            name: name.into(),
            size: bytes.len() as u64,
            read: Rc::new(move |range| {
                let part = bytes
                    .get(range.start as usize..range.end as usize)
                    .map(<[u8]>::to_vec);
                Box::pin(std::future::ready(part))
            }),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FileReport {
    pub name: String,
    pub outcome: FileOutcome,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FileOutcome {
    /// A backup that is now in the archive. Taking its settings is left to the reducer.
    Merged {
        games: usize,
        added: usize,
        /// How many of the games had been deleted here, and stay so.
        deleted: usize,
        settings: Option<Settings>,
    },
    /// A replay or a link, for the reducer to open.
    Read(Box<Contents>),
    Refused(Error),
    BadBackup(BackupError),
    /// The browser could not read it, or it is a folder.
    Unreadable,
    /// The database gave out, or a game was illegal, after this many of its games were kept.
    Stopped {
        kept: usize,
        games: usize,
        cause: Option<Error>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Transfer {
    Import,
    Export,
    /// Games from the first release, on their way to the archive.
    Upgrade,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TransferProgress {
    pub transfer: Transfer,
    pub percent: u8,
}

impl TransferProgress {
    pub(super) fn new(transfer: Transfer, done: u64, total: u64) -> Self {
        Self {
            transfer,
            percent: percent(done as f32 / total.max(1) as f32),
        }
    }
}

/// Adds up games until they are as much work as the page can do between two frames or so.
#[derive(Default)]
pub(super) struct WorkMeter(usize);

impl WorkMeter {
    /// The most work between two pauses, in moves replayed. Storing a game costs about as much as replaying 200.
    const FULL: usize = 16_000;
    const GAME: usize = 200;

    pub fn add(&mut self, game: &SavedGame) {
        self.0 += Self::GAME + game.record.len();
    }

    pub fn is_full(&self) -> bool {
        self.0 >= Self::FULL
    }
}
