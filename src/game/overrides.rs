//! Settings that the page's address sets for one visit.

use game2048_rules::record::Start;

use crate::saves::{Category, GameKey, Journal, Locale, SavedGame, Settings, Theme};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Overrides {
    /// The theme and the language stand in for the player's own, until they choose another.
    pub theme: Option<Theme>,
    pub language: Option<Locale>,

    // A site that embeds the game sets the rest, and the player cannot change them.
    /// The size and odds of every game.
    pub board: Option<Category>,
    /// The seed of every game. It comes with a `board`.
    pub seed: Option<u64>,
    pub bars_aids: bool,
    /// There is nothing but the game.
    pub hides_menu: bool,
    /// Games with help report too, and so do those that are given up.
    pub reports_all: bool,
    pub is_framed: bool,
}

impl Overrides {
    /// The start of every game, if the host has set a seed.
    pub fn start(self) -> Option<Start> {
        let (Category { size, odds }, seed) = self.board.zip(self.seed)?;
        Some(Start::fresh(size, odds, seed))
    }

    pub fn allows(self, start: &Start) -> bool {
        self.board.is_none_or(|fixed| fixed == Category::of(start))
            && self.start().is_none_or(|fixed| fixed == *start)
    }

    pub fn allows_daily(self) -> bool {
        self.seed.is_none() && self.board.is_none_or(|fixed| fixed == Category::CLASSIC)
    }

    /// Whether the page plays only games that it has begun itself. One that is put aside there is not taken up again.
    pub fn keeps_own_game(self) -> bool {
        self.bars_aids || self.seed.is_some()
    }

    /// Whether the page's game in play is the player's own, and not one that is kept apart for a host.
    pub fn shares_game(self) -> bool {
        self.board.is_none() && !self.keeps_own_game()
    }

    /// Opens the game that this page was playing. `of_tab` is the game that the tab had before a reload.
    pub fn open_game(self, journal: &mut Journal, of_tab: Option<GameKey>) -> Option<SavedGame> {
        match self.board {
            _ if self.keeps_own_game() => {
                let game = journal.open_apart(self.board, self.seed, self.bars_aids);
                game.filter(|game| self.accepts_copy(game))
            }
            Some(board) => journal.open_fixed(board),
            None => journal.open_current(of_tab.map(|game| game.slot)),
        }
    }

    /// A page with no aids lets go of its game if that has had help on another page.
    pub(super) fn accepts_copy(self, game: &SavedGame) -> bool {
        !self.bars_aids || game.info.had_help != Some(true)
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
