//! What a feature gives the shell, and what it is given in return.

use std::{any::Any, rc::Rc};

use yew::Html;

use super::{Event, Route, Solver, SolverStatus};
use crate::{
    components::{Icon, ShownBoard},
    engine::{Board, Direction},
    game::{self, Page, Play},
    saves::{Notebook, SavedGame, Upload},
    text::Message,
};

/// A feature fills in the entries that it needs, over [`Feature::NONE`].
pub(crate) struct Feature {
    pub english: &'static str,
    /// Reads the segments of an address, if it is of one of the feature's screens.
    pub screen: fn(&[&str]) -> Option<Opener>,
    /// The names that its dialog has in an address.
    pub dialogs: &'static [&'static str],
    pub dialog: fn(&str, Shown, &mut Context) -> Option<Box<dyn Dialog>>,
    pub menu: fn(&Scene) -> Option<MenuEntry>,
    /// Every feature is offered each route that is not an address, and takes its own.
    pub follow: fn(&Route, &mut Context),
    pub hear: fn(&Event, &mut Context),
}

impl Feature {
    pub const NONE: Self = Self {
        english: "",
        screen: |_| None,
        dialogs: &[],
        dialog: |_, _, _| None,
        menu: |_| None,
        follow: |_, _| {},
        hear: |_, _| {},
    };
}

/// The parts of the state that a feature is lent. Only its entry points take them all, and they
/// pass on no more than is needed.
pub(crate) struct Context<'a> {
    pub play: &'a mut Play,
    pub solver: &'a mut Solver,
    /// Empty until something has asked for it.
    pub notebook: &'a mut Rc<Notebook>,
    pub page: &'a mut Page,
}

/// The same, to be drawn.
pub(crate) struct Scene<'a> {
    pub play: &'a Play,
    pub solver: SolverStatus,
    pub notebook: &'a Rc<Notebook>,
    pub page: &'a Page,
    pub is_game_shown: bool,
}

/// What is on the screen beneath a dialog.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Shown {
    /// At its end.
    pub game: Rc<SavedGame>,
    /// The same game, at the move that is shown.
    pub moment: Rc<SavedGame>,
    pub position: Rc<Board>,
}

impl Shown {
    pub fn of(play: &Play) -> Self {
        Self {
            game: play.game().clone(),
            moment: play.game().clone(),
            position: play.board.position.clone(),
        }
    }
}

pub(crate) struct MenuEntry {
    pub icon: Icon,
    pub label: Message,
    pub action: game::Action,
}

impl MenuEntry {
    pub fn new(icon: Icon, label: Message, action: impl Into<game::Action>) -> Option<Self> {
        Some(Self {
            icon,
            label,
            action: action.into(),
        })
    }
}

type Open = dyn FnOnce(&mut Context) -> Box<dyn Screen>;

/// An address that has been read.
pub(crate) struct Opener {
    /// It stays the same while the player does, unlike the move shown, say. Each is one step of Back.
    pub place: String,
    pub open: Box<Open>,
}

impl Opener {
    pub fn new<S: Screen>(
        place: impl Into<String>,
        open: impl FnOnce(&mut Context) -> S + 'static,
    ) -> Self {
        Self {
            place: place.into(),
            open: Box::new(|context| Box::new(open(context))),
        }
    }
}

/// A key that was pressed outside any text field.
pub(crate) struct Key<'a> {
    pub name: &'a str,
    pub is_on_button: bool,
}

pub(crate) trait Screen: Any {
    /// The fragment of the address that brings it back, from its first slash.
    fn path(&self) -> String;

    /// `notice` goes beneath the screen, unless that has a place for it.
    fn view(&self, scene: &Scene, notice: Html) -> Html;

    /// It has come up, for the first time or again.
    fn enter(&mut self, context: &mut Context);

    fn swipe(&mut self, direction: Direction, context: &mut Context);

    fn undo(&mut self, _: &mut Context) {}

    fn hear(&mut self, _: &Event, _: &mut Context) {}

    /// `None` if it has none of its own.
    fn board(&mut self) -> Option<&mut ShownBoard> {
        None
    }

    /// The game that it shows, at the move that it shows, if that is not simply the one in play.
    fn game(&self) -> Option<Rc<SavedGame>> {
        None
    }

    fn key(&self, _: &Key) -> Option<game::Action> {
        None
    }

    /// What it makes of pasted text, which is otherwise imported.
    fn paste(&self, _: &str) -> Option<game::Action> {
        None
    }

    /// What it makes of a picture, which otherwise leads to another screen.
    fn picture(&self, _: &Upload) -> Option<game::Action> {
        None
    }

    /// Whether the Up and Down keys are left to scroll its text.
    fn scrolls(&self) -> bool {
        false
    }

    /// Whether it waits for one of its buttons, and has no use for a move. Arrows then move the focus.
    fn awaits_button(&self) -> bool {
        false
    }

    /// Whether a key that is being held down is not enough to make a move.
    fn needs_fresh_press(&self) -> bool {
        false
    }

    /// Whether it could tell the player how to go on in the game in play.
    fn is_study(&self) -> bool {
        false
    }

    /// Whether it holds work that its address cannot bring back.
    fn is_worth_keeping(&self) -> bool {
        false
    }
}

pub(crate) trait Dialog: Any {
    /// The last segment of its address.
    fn name(&self) -> &'static str;

    fn title(&self) -> Message;

    fn view(&self, scene: &Scene) -> Html;

    /// It has come up, for the first time or again.
    fn enter(&mut self, _: &mut Context) {}

    fn hear(&mut self, _: &Event, _: &mut Context) {}

    fn is_wide(&self) -> bool {
        false
    }

    /// Whether Back, from the screen that it has led to, should find it as it was left.
    fn is_worth_keeping(&self) -> bool {
        false
    }
}

/// The first screen, with nothing added to it.
pub(crate) struct GameScreen;

impl Screen for GameScreen {
    fn path(&self) -> String {
        String::new()
    }

    fn view(&self, scene: &Scene, notice: Html) -> Html {
        scene.play.view(scene.page, None, notice)
    }

    fn enter(&mut self, context: &mut Context) {
        context.play.reset_board();
    }

    fn swipe(&mut self, direction: Direction, context: &mut Context) {
        context.play.swipe(direction, context.page);
    }

    fn undo(&mut self, context: &mut Context) {
        context.play.undo(context.page);
    }
}
