use super::{Action, Opaque};
use crate::{
    browser::address::HistoryStep, game::Report, saves::JournalRequest, services::FeatureEffect,
    shell::Download,
};

/// Something for the browser to do.
pub(crate) enum Effect {
    Store(JournalRequest),
    /// Dispatches the action after this many milliseconds.
    After(u32, Action),
    Report(Report),
    Sound(Cue),
    Vibrate(Cue),
    RestoreFocus,
    Reload,
    Navigate(HistoryStep),
    Load(Download),
    /// Loads the features when the page is idle, as they are likely to be wanted.
    PreloadFeatures,
    Feature(Opaque<FeatureEffect>),
}

impl From<FeatureEffect> for Effect {
    fn from(effect: FeatureEffect) -> Self {
        Self::Feature(Opaque::new(effect))
    }
}

/// What a sound or a vibration stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cue {
    Slide,
    /// A merge, with the exponent of the largest tile made.
    Merge(u8),
    Win,
    End,
}
