//! Settings are stored by name, so a new one needs no migration: it has its default until it is set.

use std::str::FromStr;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Locale;

/// Names and values, as they are stored.
pub(super) type Entries = Vec<(String, String)>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Settings {
    /// `None` follows the browser.
    pub language: Option<Locale>,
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
    pub clock: bool,
    /// A drill shows the chances of a position before its move, rather than after.
    pub chances_first: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::System,
            motion: Motion::Normal,
            pace: Pace::Brisk,
            muted: false,
            arrows: false,
            haptics: false,
            letter_keys: true,
            aids: true,
            coach: false,
            clock: false,
            chances_first: false,
        }
    }
}

impl Settings {
    pub(super) fn to_entries(self) -> Entries {
        let flag = |is_on: bool| if is_on { "true" } else { "false" };
        let entries = [
            ("language", self.language.map_or("browser", Into::into)),
            ("theme", self.theme.into()),
            ("motion", self.motion.into()),
            ("pace", self.pace.into()),
            ("muted", flag(self.muted)),
            ("arrows", flag(self.arrows)),
            ("haptics", flag(self.haptics)),
            ("letter-keys", flag(self.letter_keys)),
            ("aids", flag(self.aids)),
            ("coach", flag(self.coach)),
            ("clock", flag(self.clock)),
            ("chances-first", flag(self.chances_first)),
        ];
        entries
            .iter()
            .map(|&(name, value)| (name.into(), value.into()))
            .collect()
    }

    /// A name or a value that is not known here is passed over.
    pub(super) fn from_entries(entries: &[(String, String)]) -> Self {
        fn set<T: FromStr>(field: &mut T, value: &str) {
            if let Ok(value) = value.parse() {
                *field = value;
            }
        }
        let mut settings = Self::default();
        for (name, value) in entries {
            match name.as_str() {
                "language" => settings.language = value.parse().ok(),
                "theme" => set(&mut settings.theme, value),
                "motion" => set(&mut settings.motion, value),
                "pace" => set(&mut settings.pace, value),
                "muted" => set(&mut settings.muted, value),
                "arrows" => set(&mut settings.arrows, value),
                "haptics" => set(&mut settings.haptics, value),
                "letter-keys" => set(&mut settings.letter_keys, value),
                "aids" => set(&mut settings.aids, value),
                "coach" => set(&mut settings.coach, value),
                "clock" => set(&mut settings.clock, value),
                "chances-first" => set(&mut settings.chances_first, value),
                _ => {}
            }
        }
        settings
    }
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Theme {
    System,
    Light,
    Dark,
    Contrast,
    Classic,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Motion {
    Off,
    Fast,
    Normal,
    Slow,
}

/// The speed of autoplay and of the replay viewer.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Pace {
    Slow,
    Brisk,
    Fast,
    Max,
}

impl Pace {
    pub fn pause_ms(self) -> u32 {
        match self {
            Self::Slow => 600,
            Self::Brisk => 200,
            Self::Fast => 45,
            Self::Max => 0,
        }
    }
}
