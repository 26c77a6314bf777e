//! What the shell lends a feature, and what it asks of a feature's screen.

use std::rc::Rc;

use game2048_rules::engine::Direction;
use yew::Html;

use super::{Event, Solver, SolverStatus};
use crate::{
    components::ShownBoard,
    game::Play,
    reducer::{Action, Env},
    route::Route,
    saves::{Notebook, SavedGame},
};

/// The parts of the state that a feature may change while it handles a message.
pub(crate) struct Context<'a> {
    pub play: &'a mut Play,
    pub solver: &'a mut Solver,
    /// The notebook, which is empty until something has asked for it.
    pub notebook: &'a mut Rc<Notebook>,
    pub env: &'a mut Env,
}

/// The parts of the state that a feature may read while it draws.
pub(crate) struct ViewContext<'a> {
    pub play: &'a Play,
    pub solver: SolverStatus,
    pub notebook: &'a Rc<Notebook>,
    pub env: &'a Env,
}

/// A key that was pressed outside any text field.
pub(crate) struct Key<'a> {
    pub name: &'a str,
    pub is_on_button: bool,
}

/// The state of any screen but the first.
pub(crate) trait ScreenModel {
    /// The route that brings this screen back as it stands.
    fn route(&self) -> Route;

    fn view(&self, cx: &ViewContext) -> Html;

    /// Called when the screen comes up, for the first time or again.
    fn enter(&mut self, cx: &mut Context);

    fn swipe(&mut self, _: Direction, _: &mut Context) {}

    fn undo(&mut self, _: &mut Context) {}

    fn on_event(&mut self, _: &Event, _: &mut Context) {}

    /// The screen's own board, if it has one.
    fn board(&mut self) -> Option<&mut ShownBoard> {
        None
    }

    /// The stored game that the screen shows.
    fn game(&self) -> Option<Rc<SavedGame>> {
        None
    }

    /// The action for a key, if the screen has its own use for that key.
    fn key(&self, _: &Key) -> Option<Action> {
        None
    }

    /// The action for pasted text. With `None`, the text is imported.
    fn paste(&self, _: &str) -> Option<Action> {
        None
    }

    /// Whether the Up and Down keys are left to scroll the screen's text.
    fn scrolls(&self) -> bool {
        false
    }

    /// Whether the screen waits for one of its buttons, and has no use for a move. Arrows then move the focus.
    fn awaits_button(&self) -> bool {
        false
    }

    /// Whether the screen could tell the player how to go on in the game in play.
    fn is_study(&self) -> bool {
        false
    }

    /// Whether the screen holds work that its route cannot bring back.
    fn is_worth_keeping(&self) -> bool {
        false
    }
}
