use crate::{
    saves::{Motion, Theme},
    text::{Message, messages},
};

messages! {
    SETTINGS,
    LANGUAGE,
    LANGUAGE_AUTOMATIC,
    LANGUAGE_NOTE,
    THEME,
    THEME_SYSTEM,
    THEME_LIGHT,
    THEME_DARK,
    THEME_CONTRAST,
    THEME_CLASSIC,
    ANIMATION,
    MOTION_OFF,
    MOTION_FAST,
    MOTION_NORMAL,
    MOTION_SLOW,
    AIDS,
    AIDS_ABOUT,
    CLOCK,
    CLOCK_ABOUT,
    ON_SCREEN_ARROWS,
    ON_SCREEN_ARROWS_ABOUT,
    VIBRATION,
    VIBRATION_ABOUT,
    LETTER_KEYS,
    LETTER_KEYS_ABOUT,
}

impl From<Theme> for Message {
    fn from(theme: Theme) -> Self {
        match theme {
            Theme::System => Self::THEME_SYSTEM,
            Theme::Light => Self::THEME_LIGHT,
            Theme::Dark => Self::THEME_DARK,
            Theme::Contrast => Self::THEME_CONTRAST,
            Theme::Classic => Self::THEME_CLASSIC,
        }
    }
}

impl From<Motion> for Message {
    fn from(motion: Motion) -> Self {
        match motion {
            Motion::Off => Self::MOTION_OFF,
            Motion::Fast => Self::MOTION_FAST,
            Motion::Normal => Self::MOTION_NORMAL,
            Motion::Slow => Self::MOTION_SLOW,
        }
    }
}
