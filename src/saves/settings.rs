use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub theme: Theme,
    pub motion: Motion,
    pub pace: Pace,
    pub muted: bool,
    pub arrows: bool,
    pub haptics: bool,
    /// Speech input can type letters by accident, so they can be switched off.
    pub letter_keys: bool,
    pub aids: bool,
    pub coach: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            motion: Motion::Normal,
            pace: Pace::Brisk,
            muted: false,
            arrows: false,
            haptics: false,
            letter_keys: true,
            aids: true,
            coach: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Theme {
    System,
    Light,
    Dark,
    Contrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Motion {
    Off,
    Fast,
    Normal,
    Slow,
}

/// The speed of autoplay and of the replay viewer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Pace {
    Slow,
    Brisk,
    Fast,
    Max,
}

impl Pace {
    pub fn pause_ms(self) -> u32 {
        [600, 200, 45, 0][self as usize]
    }
}
