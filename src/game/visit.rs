//! Settings that the page's address sets for one visit.

use crate::saves::{Locale, Settings, Theme};

/// Each stands in for the player's own until they choose another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ForVisit {
    pub theme: Option<Theme>,
    pub language: Option<Locale>,
}

impl ForVisit {
    pub(super) fn over(self, own: Settings) -> Settings {
        Settings {
            theme: self.theme.unwrap_or(own.theme),
            language: self.language.or(own.language),
            ..own
        }
    }

    /// The player's own settings, after they have changed those on the screen to `chosen`.
    pub(super) fn give_way(&mut self, chosen: Settings, own: Settings) -> Settings {
        self.theme.take_if(|theme| *theme != chosen.theme);
        self.language
            .take_if(|language| Some(*language) != chosen.language);
        Settings {
            theme: self.theme.map_or(chosen.theme, |_| own.theme),
            language: self.language.map_or(chosen.language, |_| own.language),
            ..chosen
        }
    }
}
