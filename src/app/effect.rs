use std::rc::Rc;

use super::{Action, Ticket, navigation::HistoryStep, sharing::Shared};
use crate::{
    engine::{Odds, Size},
    saves::{Job, Request},
    worker::protocol::Question,
};

/// Something for the browser to do.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    Store(Request),
    Run(Job),
    /// Asks the browser not to clear the storage when it is short of room.
    PersistStorage,
    Navigate(HistoryStep),
    Ask(Ticket, Question),
    /// Gets the 4x4 network to the solver. Unless the player has `insisted`, a wish to save data
    /// is respected.
    LoadNetwork {
        insisted: bool,
    },
    /// Dispatches the action after this many milliseconds.
    After(u32, Action),
    Share(Shared),
    CopyEmbedCode,
    /// Tries again for the catalogue that did not come.
    LoadLanguage,
    Download {
        name: String,
        parts: Rc<[Vec<u8>]>,
    },
    PickFiles,
    Report(Report),
    Sound(Cue),
    Vibrate(Cue),
    RestoreFocus,
    /// Scrolls the board back into view, on a page that has scrolled past it.
    RevealBoard,
}

/// A ranked game's score, for the page and its host.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Report {
    pub score: u64,
    pub tile: u64,
    pub moves: usize,
    pub size: Size,
    pub odds: Odds,
    pub reason: ReportReason,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum ReportReason {
    Tile,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cue {
    Slide,
    /// With the exponent of the largest tile made.
    Merge(u8),
    Win,
    End,
}
