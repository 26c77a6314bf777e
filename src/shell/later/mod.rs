//! The part of the shell that comes with the features. It hands each action to whichever owns it.

mod menu;
mod navigation;
mod panel;
mod place;
mod services;
mod table;
mod trail;

use std::rc::Rc;

use navigation::Navigation;
use panel::Panel;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(super) use place::Place;
use table::FEATURES;
use yew::prelude::*;

use super::{
    Later,
    state::{self, Features, Visit},
};
use crate::{
    components::nothing,
    game::{self, Page, Play, Wish, speech},
    saves::{Notebook, Upload},
    services::{Action, Context, Event, Route, Scene, Screen, Solver, archive},
    text::shared,
};

/// The root of all that a release build leaves out of the first download.
pub fn later() -> Later {
    Later {
        features: || Box::new(Loaded::default()),
        services: services::start,
        english: || {
            let own = FEATURES.iter().map(|feature| feature.english);
            own.chain([shared::ENGLISH]).collect()
        },
    }
}

#[derive(Default)]
pub(super) struct Loaded {
    pub navigation: Navigation,
    pub solver: Solver,
    pub notebook: Rc<Notebook>,
}

impl Features for Loaded {
    fn start(&mut self, visit: Visit, play: &mut Play, page: &mut Page) {
        archive::recover(visit.first, visit.of_tab, page);
        page.then(game::Event::Loaded);
        page.then(game::Event::PositionChanged);
        let (solver, notebook) = (&mut self.solver, &mut self.notebook);
        self.navigation.start(
            visit.entry,
            &mut Context {
                play,
                solver,
                notebook,
                page,
            },
        );
    }

    fn update(&mut self, action: game::Action, play: &mut Play, page: &mut Page) {
        let (solver, notebook) = (&mut self.solver, &mut self.notebook);
        let context = &mut Context {
            play,
            solver,
            notebook,
            page,
        };
        if let Some(action) = action.other() {
            update_features(action, &mut self.navigation, context);
        } else if let Some(action) = action.other() {
            update_shell(action, &mut self.navigation, context);
        } else {
            update_game(action, &mut self.navigation, context);
        }
    }

    fn write_address(&mut self, page: &mut Page) {
        self.navigation.write_address(page);
    }

    fn screen(&self) -> &dyn Screen {
        &*self.navigation.screen
    }

    fn has_dialog(&self) -> bool {
        self.navigation.dialog.is_some()
    }

    fn view(&self, play: &Play, page: &Page, notice: Html) -> (Html, Option<Html>) {
        let is_game_shown = self.navigation.is_game_shown();
        let scene = Scene {
            play,
            solver: self.solver.status,
            notebook: &self.notebook,
            page,
            is_game_shown,
        };
        let Some(dialog) = &self.navigation.dialog else {
            return (self.screen().view(&scene, notice), None);
        };
        // An open dialog makes all else inert, so the notice moves into it.
        let panel = html! {
            <Panel name={dialog.name()} title={dialog.title()} is_wide={dialog.is_wide()} is_over_game={is_game_shown} {notice}>
                { dialog.view(&scene) }
            </Panel>
        };
        (self.screen().view(&scene, nothing()), Some(panel))
    }
}

/// Moves go to the screen that is up, and the rest to the game.
fn update_game(action: game::Action, navigation: &mut Navigation, context: &mut Context) {
    match action {
        game::Action::Swipe(direction) => navigation.screen.swipe(direction, context),
        game::Action::Undo => navigation.screen.undo(context),
        game::Action::Redo | game::Action::KeepGoing if !navigation.is_game_shown() => {}
        game::Action::Look(direction) => {
            let board = navigation.screen.board().unwrap_or(&mut context.play.board);
            context.page.say(speech::look(board, direction));
        }
        game::Action::ReadBoard => {
            let board = navigation.screen.board().unwrap_or(&mut context.play.board);
            context.page.say(speech::rows(&board.position));
        }
        game::Action::Event(game::Event::Shown) => navigation.show_game(context),
        game::Action::Event(event @ game::Event::PositionChanged) => {
            context.solver.prepare_for(context.play, context.page);
            tell(&Event::Game(event), navigation, context);
        }
        game::Action::Event(event) => tell(&Event::Game(event), navigation, context),
        game::Action::Wish(Wish::Menu) => go(&Route::Dialog(menu::NAME), navigation, context),
        game::Action::Wish(Wish::Resume(key)) => archive::resume(key, context.play, context.page),
        game::Action::Wish(wish) => go(&Route::Wish(wish), navigation, context),
        action => context.play.update(action, context.page),
    }
}

fn update_shell(action: &state::Action, navigation: &mut Navigation, context: &mut Context) {
    match action {
        state::Action::Arrived(entry) => navigation.arrive_at(entry, context),
        state::Action::Back => go(&Route::Back, navigation, context),
        state::Action::CloseDialog => go(&Route::CloseDialog, navigation, context),
        state::Action::Interrupt => tell(&Event::Interrupted, navigation, context),
        state::Action::Paste(_) | state::Action::Files(_) if context.play.for_visit.hides_menu => {}
        state::Action::Paste(text) => match navigation.screen.paste(text) {
            Some(action) => context.page.then(action),
            None => go(&Route::Text(text.clone()), navigation, context),
        },
        state::Action::Files(files) => take_files(files, navigation, context),
        _ => {}
    }
}

/// Of several pictures, the last would replace the rest, so only that is read.
fn take_files(files: &[Upload], navigation: &mut Navigation, context: &mut Context) {
    let (mut pictures, others): (Vec<_>, Vec<_>) =
        files.iter().cloned().partition(|file| file.is_picture);
    if !others.is_empty() {
        go(&Route::Files(others), navigation, context);
    }
    let Some(picture) = pictures.pop() else {
        return;
    };
    navigation.dialog = None;
    match navigation.screen.picture(&picture) {
        Some(action) => context.page.then(action),
        None => go(&Route::Picture(picture), navigation, context),
    }
}

fn update_features(action: &Action, navigation: &mut Navigation, context: &mut Context) {
    match action {
        Action::Go(route) => go(route, navigation, context),
        Action::Tell(event) => tell(event, navigation, context),
        Action::Enter(screen) => {
            _ = screen
                .take()
                .map(|screen| navigation.enter(screen, context))
        }
        Action::Present(dialog) => navigation.present(dialog.take(), context),
        Action::Replace(screen) => {
            _ = screen
                .take()
                .map(|screen| navigation.replace(screen, context))
        }
        Action::ForgetGames => navigation.forget_games(),
        Action::ToOpen(deliver) => {
            deliver(&mut *navigation.screen, context);
            if let Some(dialog) = &mut navigation.dialog {
                deliver(&mut **dialog, context);
            }
        }
        Action::Run(update) => update(context),
    }
}

fn go(route: &Route, navigation: &mut Navigation, context: &mut Context) {
    match route {
        Route::Screen(path) => navigation.show(path, context),
        Route::Dialog(name) => {
            context.page.notices.clear();
            navigation.open_dialog(name, context);
        }
        Route::Back => navigation.go_back(context),
        Route::CloseDialog => navigation.dialog = None,
        route => FEATURES
            .iter()
            .for_each(|feature| (feature.follow)(route, context)),
    }
}

fn tell(event: &Event, navigation: &mut Navigation, context: &mut Context) {
    navigation.screen.hear(event, context);
    if let Some(dialog) = &mut navigation.dialog {
        dialog.hear(event, context);
    }
    for feature in FEATURES {
        (feature.hear)(event, context);
    }
}
