//! What the reducer asks of the journal, and what comes back.

use std::rc::Rc;

use super::{Best, Category, GameKey, Profile, SavedGame, Settings};

/// Done in the journal, before the page is drawn again.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum JournalRequest {
    /// Saves the game in play. The spare slot is used if another tab has taken the game's own.
    Save {
        game: Rc<SavedGame>,
        spare_slot: u64,
    },
    /// Keeps a game that is not in play.
    Keep(Rc<SavedGame>),
    /// Keeps a game that is not in play, and notes that it has had help.
    NoteHelp(Rc<SavedGame>),
    SaveBest(Category, Best),
    SaveSettings(Settings),
    /// Days whose daily game has just been tried, by the player's own calendar.
    SaveDays(Vec<u32>),
    /// The checksum of a start, and the number of the attempt that has just used its tiles.
    SaveAttempts(u32, u32),
    SaveSolving(String),
    /// Checks that another tab has not written over this one's last move.
    CheckOverwrite {
        now: u64,
        spare_slot: u64,
    },
    /// Takes up what other tabs have written.
    CatchUp,
    /// Makes sure that a reload will find the game in play.
    EnsureStored,
    /// Takes up a game that was put aside, without the archive.
    Reopen(GameKey),
}

/// What the game has to know of, whether or not it asked.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum JournalReply {
    Troubled(Trouble),
    Mended(Trouble),
    Profile(Rc<Profile>),
    /// The game in play, as another tab or the archive has it.
    Followed(Rc<SavedGame>),
    /// The game in play was deleted, and only a crash brought it back.
    Deleted,
    Reopened(Rc<SavedGame>),
    /// The game to reopen has moved to the archive.
    NotInJournal(GameKey),
}

/// Something about storage that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Trouble {
    JournalFailing,
    ArchiveFailing,
    NotesNotSaved,
    /// The game that was asked for is not on this device.
    Missing,
    /// The host does not allow that game on its page.
    NotAllowed,
    Damaged,
    Newer,
    /// A damaged game was opened as far as this move.
    Salvaged(usize),
    /// Another tab changed the game too, so this tab's line has moved to another slot.
    Forked {
        from: u64,
        to: u64,
    },
}
