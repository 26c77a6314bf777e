use std::any::Any;

use super::{Action, Report};
use crate::saves::Request;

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cue {
    Slide,
    /// With the exponent of the largest tile made.
    Merge(u8),
    Win,
    End,
}
