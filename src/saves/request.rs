//! What the reducer asks of storage, and what comes back.

use std::rc::Rc;

use super::{
    Best, Category, FileReport, GameKey, Listing, Note, Notebook, NotedTerms, Profile, Removed,
    Row, SavedGame, Search, Settings, Statistics, TransferProgress, Upload,
};
use crate::{engine::Size, record::Start};

/// Done in the journal, before the page is drawn again.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Request {
    /// Saves the game in play. The id is used if another tab has taken the game's own.
    Save {
        game: Rc<SavedGame>,
        spare_id: u64,
    },
    /// Keeps a game that is not in play.
    Keep(Rc<SavedGame>),
    /// The same, for one that has had help.
    NoteHelp(Rc<SavedGame>),
    SaveBest(Category, Best),
    SaveSettings(Settings),
    /// Days whose daily game has just been tried, by the player's own calendar.
    SaveDays(Vec<u32>),
    SaveSolving(String),
    /// Checks that another tab has not written over this one's last move.
    CheckOverwrite {
        now: u64,
        spare_id: u64,
    },
    /// Takes up what other tabs have written.
    CatchUp,
}

/// Needs the database, and is answered later.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Job {
    /// Begins a visit that opened on this game, by taking back whatever a crash cost the journal.
    Recover(Rc<SavedGame>),
    /// Brings the archive up to date with the journal.
    Sync,
    Resume(GameKey),
    View(GameKey),
    List {
        count: usize,
        earlier_versions: bool,
    },
    Search {
        search: Search,
        count: usize,
    },
    CheckFirstTile {
        game: GameKey,
        size: Size,
        tile: u8,
    },
    ListStart(Start),
    AddUp(Category),
    ReadNotebook,
    /// For the game with this id, which may be from version 1.
    FindNotedTerms(u64),
    AddNotes(Rc<[Note]>),
    /// The checksum says what exactly was reviewed, and how.
    FindReview {
        game: GameKey,
        checksum: u32,
    },
    KeepReview {
        game: GameKey,
        checksum: u32,
        review: Rc<[u8]>,
    },
    Delete {
        game: GameKey,
        was_in_play: bool,
    },
    Restore(Rc<Removed>),
    Import(Vec<Upload>),
    Export,
    /// A game has just ended, which is the moment to think of a backup.
    ConsiderBackup,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reply {
    Troubled(Trouble),
    Mended(Trouble),
    Profile(Rc<Profile>),
    /// The game in play, as another tab or the archive has it.
    Followed(Rc<SavedGame>),
    Resumed(Result<Rc<SavedGame>, Trouble>),
    Viewed(GameKey, Result<Rc<SavedGame>, Trouble>),
    /// A replay turned out to be of a game that is kept already.
    ReplayOf {
        replay: GameKey,
        game: GameKey,
    },
    Listed(Rc<Listing>),
    Found(Search, Rc<Listing>),
    /// No other game has made this tile.
    FirstTile(GameKey, u8),
    ListedStart(Rc<[Row]>),
    Notebook(Rc<Notebook>),
    NotedTerms(u64, NotedTerms),
    FoundReview {
        checksum: u32,
        review: Option<Rc<[u8]>>,
    },
    AddedUp(Category, Rc<Statistics>),
    Deleted(Result<Rc<Removed>, Trouble>),
    Restored {
        games: u64,
    },
    /// Games have come or gone, so any list of them is out of date.
    HistoryChanged,
    /// `None` when it is over.
    Progress(Option<TransferProgress>),
    Imported(Rc<[FileReport]>),
    Exported {
        parts: Rc<[Vec<u8>]>,
        is_complete: bool,
    },
    /// There is now something that the browser should be asked to keep for good.
    WorthKeeping,
    BackupDue {
        games: u64,
    },
}

/// Something about storage that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Trouble {
    JournalFailing,
    ArchiveFailing,
    NotesNotSaved,
    /// The game that was asked for is not on this device.
    Missing,
    Damaged,
    Newer,
    /// A damaged game was opened as far as this move.
    Salvaged(usize),
    /// Another tab changed the game in `slot`, so this tab's version is now the game `id`.
    Forked {
        slot: u64,
        id: u64,
    },
}
