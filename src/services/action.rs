use std::{any::Any, cell::Cell, rc::Rc};

use super::{
    Context, Dialog, Screen,
    archive::Job,
    screenshot::{Deliver, Source},
    sharing::Shared,
    solver::SolverFault,
};
use crate::{
    calendar::Day,
    engine::{Board, Odds},
    game::{self, Ticket, Wish},
    record::{Record, link::Duel},
    review::Sequel,
    saves::{Card, GameKey, SavedGame, Step, Upload},
    solver::Piece,
    worker::protocol::Question,
};

/// Somewhere to go. It is how one feature reaches another without knowing it.
#[derive(Clone)]
pub(crate) enum Route {
    /// The screen whose address has this path.
    Screen(String),
    Dialog(&'static str),
    /// To the place before, or else to the game.
    Back,
    CloseDialog,

    // These have no address, or none that would hold all they bring.
    Wish(Wish),
    /// The fragment of the page's own address.
    Link(String),
    Text(String),
    Files(Vec<Upload>),
    Picture(Upload),
    Daily(Day),
    /// With the game to beat, and whether that had help.
    Challenge(Box<Record>, Option<bool>),
    Reply(Box<Duel>),
    Replay(Rc<SavedGame>),
    Step(Step),
    /// A review's turning points as puzzles, and the step that follows them.
    TurningPoints(Vec<(Card, Sequel)>, Step),
}

/// News for the screen, the dialog and every feature.
#[derive(Clone)]
pub(crate) enum Event {
    Game(game::Event),
    /// Any key or touch, or a dialog.
    Interrupted,
    NotebookRead,
    /// It is not told again while the solver goes on failing in the same way.
    SolverFailed(SolverFault),
    /// Games have come or gone, so any list of them is out of date.
    HistoryChanged,
    /// A replay turned out to be of a game that is kept already.
    ReplayOf {
        replay: GameKey,
        game: GameKey,
    },
}

type ToOpen = dyn Fn(&mut dyn Any, &mut Context);

/// What the features ask of the shell.
pub(crate) enum Action {
    Go(Route),
    Tell(Event),
    /// Shows a screen or a dialog that a feature has made ready.
    Enter(Cell<Option<Box<dyn Screen>>>),
    Present(Cell<Option<Box<dyn Dialog>>>),
    /// Shows the screen that another has stood in for. A dialog over it stays.
    Replace(Cell<Option<Box<dyn Screen>>>),
    /// A game has been deleted, so no screen that shows one is kept for Back or Forward to find.
    ForgetGames,
    ToOpen(Box<ToOpen>),
    Run(Box<dyn Fn(&mut Context)>),
}

impl Action {
    /// An action for one screen or dialog, which does nothing while another is up.
    pub fn for_open<M: Any, A: Clone + 'static>(
        action: A,
        update: fn(&mut M, A, &mut Context),
    ) -> game::Action {
        let deliver = move |open: &mut dyn Any, context: &mut Context| {
            if let Some(model) = open.downcast_mut() {
                update(model, action.clone(), context);
            }
        };
        Self::ToOpen(Box::new(deliver)).into()
    }

    /// An action that needs no screen.
    pub fn anywhere<A: Clone + 'static>(action: A, update: fn(A, &mut Context)) -> game::Action {
        Self::Run(Box::new(move |context| update(action.clone(), context))).into()
    }

    pub fn enter(screen: impl Screen) -> Self {
        Self::Enter(Cell::new(Some(Box::new(screen))))
    }

    pub fn present(dialog: impl Dialog) -> Self {
        Self::Present(Cell::new(Some(Box::new(dialog))))
    }
}

/// Something for the browser to do.
pub(crate) enum Effect {
    Archive(Job),
    /// Asks the browser not to clear the storage when it is short of room.
    PersistStorage,
    Ask(Ticket, Question),
    /// Downloads the solver and this piece of its data, before a question needs them.
    Prefetch(Option<Piece>),
    Share(Shared),
    /// Saves the link with this fragment as a file.
    SaveLink(String),
    CopyEmbedCode,
    Download {
        name: String,
        parts: Rc<[Vec<u8>]>,
    },
    PickFiles,
    PickPicture,
    ReadScreenshot(Source, Deliver),
    /// Opens the game outside its frame.
    OpenOwnPage,
    /// Scrolls the board back into view, on a page that has scrolled past it.
    RevealBoard,
}

impl From<Action> for game::Action {
    fn from(action: Action) -> Self {
        Self::Other(Rc::new(action))
    }
}

impl From<Route> for game::Action {
    fn from(route: Route) -> Self {
        Action::Go(route).into()
    }
}

impl From<Event> for game::Action {
    fn from(event: Event) -> Self {
        Action::Tell(event).into()
    }
}

impl From<Effect> for game::Effect {
    fn from(effect: Effect) -> Self {
        Self::Other(Box::new(effect))
    }
}

impl Route {
    pub fn replay_of(game: GameKey) -> Self {
        Self::Screen(format!("/replay/{game}"))
    }

    pub fn review_of(game: GameKey) -> Self {
        Self::Screen(format!("/review/{game}"))
    }

    pub fn result_of(challenge: GameKey) -> Self {
        Self::Screen(format!("/result/{challenge}"))
    }

    pub fn analysis_of(board: &Board, odds: Odds) -> Self {
        Self::Screen(format!("/analysis/{}/{odds}/{board}", board.size()))
    }
}
