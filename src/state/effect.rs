use super::{Action, Errand};
use crate::{
    engine::{Odds, Size},
    worker::protocol::Question,
};

/// Something for the browser to do.
#[derive(Clone)]
pub(crate) enum Effect {
    Shelf(Errand),
    Report(Report),
    Sound(Cue),
    Vibrate(Cue),
    Ask {
        ticket: usize,
        question: Question,
    },
    /// Dispatches the action after this many milliseconds.
    After(u32, Box<Action>),
    /// Offers `text` and a link to this page with `fragment`.
    Share {
        text: String,
        fragment: String,
    },
    Download {
        name: String,
        text: String,
    },
    PickFile,
    FocusBoard,
}

impl From<Effect> for Action {
    fn from(effect: Effect) -> Self {
        Self::Do(Box::new(effect))
    }
}

/// A banked score, for the page and its host.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Report {
    pub score: u64,
    pub tile: u64,
    pub moves: usize,
    pub size: Size,
    pub odds: Odds,
    pub reason: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cue {
    Slide,
    /// With the exponent of the largest tile made.
    Merge(u8),
    Win,
    End,
}
