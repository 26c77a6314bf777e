//! Settings that the page's address sets for one visit.

use crate::saves::{Category, Locale, Settings, Theme};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Overrides {
    /// The theme and the language stand in for the player's own, until they choose another.
    pub theme: Option<Theme>,
    pub language: Option<Locale>,

    // A site that embeds the game sets the rest, and the player cannot change them.
    /// The size and odds of every game.
    pub board: Option<Category>,
    pub bars_aids: bool,
    /// There is nothing but the game.
    pub hides_menu: bool,
    /// Games with help report too, and so do those that are given up.
    pub reports_all: bool,
}

impl Overrides {
    pub fn allows(self, category: Category) -> bool {
        self.board.is_none_or(|fixed| fixed == category)
    }
    pub(super) fn over(self, own: Settings) -> Settings {
        Settings {
            theme: self.theme.unwrap_or(own.theme),
            language: self.language.or(own.language),
            aids: own.aids && !self.bars_aids,
            ..own
        }
    }

    /// The player's own settings, after they have changed those on the screen to `chosen`.
    pub(super) fn accept_choice(&mut self, chosen: Settings, own: Settings) -> Settings {
        self.theme.take_if(|theme| *theme != chosen.theme);
        self.language
            .take_if(|language| Some(*language) != chosen.language);
        Settings {
            theme: self.theme.map_or(chosen.theme, |_| own.theme),
            language: self.language.map_or(chosen.language, |_| own.language),
            aids: if self.bars_aids {
                own.aids
            } else {
                chosen.aids
            },
            ..chosen
        }
    }
}
