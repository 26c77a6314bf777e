//! Going from screen to screen and panel to panel, and finding each as it was left.

use std::rc::Rc;

use super::{panel::OpenPanel, screen::Screen, trail::Trail};
use crate::{
    browser::address::Entry,
    features::files,
    game,
    reducer::{Effect, Env, Notice},
    route::{Address, Panel, Route},
    saves::SavedGame,
    services::{Context, Event, ScreenModel},
    text::Message,
};

/// Screens that are kept as they were left, for Back and Forward.
const SCREENS_KEPT: usize = 4;

#[derive(Default)]
pub(crate) struct Navigation {
    pub screen: Screen,
    pub panel: Option<OpenPanel>,
    trail: Trail,
    left_screens: Vec<Screen>,
    /// The panel that led to the screen, such as the list of games.
    left_panel: Option<OpenPanel>,
}

impl Navigation {
    /// The game may be under way already, so its screen is taken over as it stands.
    pub fn start(&mut self, entry: &Entry, cx: &mut Context) {
        if entry.fragment.is_empty() {
            self.trail.arrive_at(entry);
        } else {
            self.arrive_at(entry, cx);
        }
    }

    pub fn is_game_shown(&self) -> bool {
        matches!(self.screen, Screen::Game)
    }

    pub fn address(&self) -> Address {
        Address {
            route: self.screen.route(),
            panel: self.panel.as_ref().map(OpenPanel::panel),
        }
    }

    pub fn write_address(&mut self, env: &mut Env) {
        if let Some(step) = self.trail.follow(self.address()) {
            env.emit(Effect::Navigate(step));
        }
    }

    pub fn arrive_at(&mut self, entry: &Entry, cx: &mut Context) {
        self.trail.arrive_at(entry);
        if !entry.fragment.is_empty() && !entry.fragment.starts_with('/') {
            files::open_fragment(&entry.fragment, cx.env);
        } else if let Ok(address) = entry.fragment.parse() {
            self.return_to(address, cx);
        } else {
            cx.env.notify(Notice::alert(Message::SCREEN_MISSING));
        }
    }

    pub fn on_event(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Game(game::Event::Shown) => {
                self.trail.pushes_game = !self.is_game_shown();
                self.enter(Screen::Game, cx);
            }
            Event::GameDeleted => self
                .left_screens
                .retain(|screen| screen.model().and_then(ScreenModel::game).is_none()),
            _ => {}
        }
        if let Some(screen) = self.screen.model_mut() {
            screen.on_event(event, cx);
        }
        if let Some(panel) = &mut self.panel {
            panel.on_event(event, cx);
        }
    }

    pub fn go_back(&mut self, cx: &mut Context) {
        self.return_to(self.trail.address_before(), cx);
    }

    pub fn go_to(&mut self, route: Route, cx: &mut Context) {
        cx.env.notices.clear();
        self.enter(Screen::open(route, cx), cx);
    }

    pub fn go_to_panel(&mut self, panel: Panel, cx: &mut Context) {
        cx.env.notices.clear();
        self.open_panel(panel, cx);
    }

    /// Shows a screen, and closes any panel.
    pub fn enter(&mut self, screen: Screen, cx: &mut Context) {
        if let Some(panel) = self.panel.take().filter(OpenPanel::is_worth_keeping) {
            self.left_panel = Some(panel);
        }
        self.replace(screen, cx);
    }

    /// Shows a screen beneath any panel that is open.
    pub fn replace(&mut self, screen: Screen, cx: &mut Context) {
        match screen.model() {
            Some(_) if cx.play.overrides.hides_menu => return,
            Some(screen) if screen.is_study() && !admits_study(screen.game(), cx) => {
                // The screen that stood in for the game has nothing more to wait for.
                if matches!(self.screen, Screen::Opening(_)) {
                    self.replace(Screen::Game, cx);
                }
                return;
            }
            _ => {}
        }
        let left = std::mem::replace(&mut self.screen, screen);
        if left.model().is_some_and(ScreenModel::is_worth_keeping) {
            if self.left_screens.len() == SCREENS_KEPT {
                self.left_screens.remove(0);
            }
            self.left_screens.push(left);
        }
        match self.screen.model_mut() {
            Some(screen) => screen.enter(cx),
            None => {
                cx.play.reset_board();
                cx.env.send(Event::GameScreenEntered);
            }
        }
        cx.env.restore_focus();
        // The panel may be about what is on the screen.
        if let Some(panel) = &self.panel {
            self.open_panel(panel.panel(), cx);
        }
    }

    pub fn present(&mut self, panel: OpenPanel, cx: &mut Context) {
        self.panel.insert(panel).enter(cx.env);
    }

    fn open_panel(&mut self, panel: Panel, cx: &mut Context) {
        if cx.play.overrides.hides_menu
            || (panel == Panel::Share && !admits_study(Some(self.shown_game(cx)), cx))
        {
            return;
        }
        cx.env.send(Event::Interrupted);
        match OpenPanel::open(panel, self.shown_game(cx), cx) {
            Some(panel) => self.present(panel, cx),
            None => self.panel = None,
        }
    }

    fn shown_game(&self, cx: &Context) -> Rc<SavedGame> {
        let on_screen = self.screen.model().and_then(ScreenModel::game);
        on_screen.unwrap_or_else(|| cx.play.game().clone())
    }

    /// Goes to an address that the player may have been to, and finds it as they left it.
    fn return_to(&mut self, Address { route, panel }: Address, cx: &mut Context) {
        cx.env.notices.clear();
        let is_from_game = self.is_game_shown();
        if self.screen.route() != route {
            let screen = match self
                .left_screens
                .iter()
                .rposition(|screen| screen.route() == route)
            {
                Some(index) => self.left_screens.remove(index),
                None => Screen::open(route, cx),
            };
            self.enter(screen, cx);
        }
        self.panel = None;
        let Some(panel) = panel else { return };
        match self
            .left_panel
            .take()
            .filter(|left| left.panel() == panel && !is_from_game)
        {
            Some(left) => self.present(left, cx),
            None => self.open_panel(panel, cx),
        }
    }
}

/// Whether a game, or else the one in play, may be studied or shared. If not, it says why.
fn admits_study(game: Option<Rc<SavedGame>>, cx: &mut Context) -> bool {
    let is_barred = cx.play.bars_study(game.as_ref().unwrap_or(cx.play.game()));
    if is_barred {
        cx.env.notify(Notice::alert(Message::STUDY_BARRED));
    }
    !is_barred
}
