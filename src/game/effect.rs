use std::any::Any;

use super::Action;
use crate::{
    engine::{Odds, Size},
    saves::Request,
};

/// Something for the browser to do.
pub(crate) enum Effect {
    Store(Request),
    /// Dispatches the action after this many milliseconds.
    After(u32, Action),
    Report(Report),
    Sound(Cue),
    Vibrate(Cue),
    RestoreFocus,
    Reload,
    /// An effect of the shell's, or of a feature's.
    Other(Box<dyn Any>),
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
