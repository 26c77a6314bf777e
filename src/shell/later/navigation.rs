//! Going from place to place, and finding a place as it was left.

use super::{
    FEATURES,
    menu::{self, Menu},
    place::{Place, opener},
    trail::Trail,
};
use crate::{
    browser::address::Entry,
    game::{Notice, Page},
    saves::SavedGame,
    services::{Context, Dialog, Event, GameScreen, Route, Screen, Shown},
    shell::state::Effect,
    text::Message,
};

/// Screens that are kept as they were left, for Back and Forward.
const SCREENS_KEPT: usize = 4;

pub(in crate::shell) struct Navigation {
    pub screen: Box<dyn Screen>,
    pub dialog: Option<Box<dyn Dialog>>,
    trail: Trail,
    left_screens: Vec<Box<dyn Screen>>,
    /// The dialog that led to the screen, such as the list of games.
    left_dialog: Option<Box<dyn Dialog>>,
}

impl Default for Navigation {
    fn default() -> Self {
        Self {
            screen: Box::new(GameScreen),
            dialog: None,
            trail: Trail::default(),
            left_screens: Vec::new(),
            left_dialog: None,
        }
    }
}

impl Navigation {
    /// The game may be under way already, so its screen is taken over as it stands.
    pub fn start(&mut self, entry: Entry, context: &mut Context) {
        if let Some(game) = opener("") {
            self.screen = (game.open)(context);
        }
        if entry.fragment.is_empty() {
            self.trail.arrive_at(&entry);
        } else {
            self.arrive_at(&entry, context);
        }
    }

    pub fn is_game_shown(&self) -> bool {
        self.screen.path().is_empty()
    }

    pub fn place(&self) -> Place {
        let dialog = self.dialog.as_ref().map(|dialog| dialog.name());
        Place::new(self.screen.path(), dialog).unwrap_or_default()
    }

    pub fn write_address(&mut self, page: &mut Page) {
        if let Some(step) = self.trail.follow(self.place()) {
            page.emit(Effect::Navigate(step));
        }
    }

    pub fn arrive_at(&mut self, entry: &Entry, context: &mut Context) {
        self.trail.arrive_at(entry);
        let is_link = !entry.fragment.is_empty() && !entry.fragment.starts_with('/');
        if is_link {
            context.page.then(Route::Link(entry.fragment.clone()));
        } else if let Some(place) = Place::read(&entry.fragment) {
            self.return_to(place, context);
        } else {
            context.page.tell(Notice::alert(Message::SCREEN_MISSING));
        }
    }

    pub fn go_back(&mut self, context: &mut Context) {
        self.return_to(self.trail.place_before(), context);
    }

    pub fn show(&mut self, path: &str, context: &mut Context) {
        context.page.notices.clear();
        self.open(path, context);
    }

    /// For a game that has just been begun or resumed.
    pub fn show_game(&mut self, context: &mut Context) {
        self.trail.is_playing_on = !self.is_game_shown();
        self.open("", context);
    }

    pub fn enter(&mut self, screen: Box<dyn Screen>, context: &mut Context) {
        if let Some(dialog) = self
            .dialog
            .take()
            .filter(|dialog| dialog.is_worth_keeping())
        {
            self.left_dialog = Some(dialog);
        }
        self.replace(screen, context);
    }

    pub fn replace(&mut self, screen: Box<dyn Screen>, context: &mut Context) {
        if context.play.for_visit.hides_menu && !screen.path().is_empty() {
            return;
        }
        if context.play.bars_study() && screen.is_study() {
            return context.page.tell(Notice::alert(Message::STUDY_BARRED));
        }
        let left = std::mem::replace(&mut self.screen, screen);
        if left.is_worth_keeping() {
            if self.left_screens.len() == SCREENS_KEPT {
                self.left_screens.remove(0);
            }
            self.left_screens.push(left);
        }
        self.screen.enter(context);
        context.page.restore_focus();
        // It may be about what is on the screen.
        if let Some(dialog) = &self.dialog {
            self.open_dialog(dialog.name(), context);
        }
    }

    pub fn open_dialog(&mut self, name: &str, context: &mut Context) {
        if context.play.for_visit.hides_menu {
            return;
        }
        context.page.then(Event::Interrupted);
        let mut shown = Shown::of(context.play);
        if let Some(moment) = self.screen.game() {
            let position = moment.record.game_at(moment.record.len());
            shown.game = SavedGame {
                position,
                ..SavedGame::clone(&moment)
            }
            .into();
            shown.moment = moment;
        }
        if let Some(board) = self.screen.board() {
            shown.position = board.position.clone();
        }
        let dialog = match FEATURES
            .iter()
            .find(|feature| feature.dialogs.contains(&name))
        {
            Some(feature) => (feature.dialog)(name, shown, context),
            None if name == menu::NAME => Some(Box::new(Menu) as _),
            // It answered something that had just been done, so an address cannot open it.
            None => None,
        };
        self.present(dialog, context);
    }

    pub fn present(&mut self, dialog: Option<Box<dyn Dialog>>, context: &mut Context) {
        self.dialog = dialog;
        if let Some(dialog) = &mut self.dialog {
            dialog.enter(context);
        }
    }

    pub fn forget_games(&mut self) {
        self.left_screens.retain(|screen| screen.game().is_none());
    }

    fn open(&mut self, path: &str, context: &mut Context) {
        match opener(path) {
            Some(opener) => {
                let screen = (opener.open)(context);
                self.enter(screen, context);
            }
            None => context.page.tell(Notice::alert(Message::SCREEN_MISSING)),
        }
    }

    /// Goes to a place that the player may have been to, and finds it as they left it.
    fn return_to(&mut self, place: Place, context: &mut Context) {
        context.page.notices.clear();
        let is_from_game = self.is_game_shown();
        if self.screen.path() != place.path {
            match self
                .left_screens
                .iter()
                .rposition(|screen| screen.path() == place.path)
            {
                Some(index) => {
                    let screen = self.left_screens.remove(index);
                    self.enter(screen, context);
                }
                None => self.open(&place.path, context),
            }
        }
        self.dialog = None;
        let Some(name) = place.dialog else { return };
        match self
            .left_dialog
            .take()
            .filter(|left| left.name() == name && !is_from_game)
        {
            Some(left) => self.present(Some(left), context),
            None => self.open_dialog(name, context),
        }
    }
}
