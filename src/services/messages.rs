//! What a feature can ask of the others, what they all hear, and what they can have the browser do.

use std::rc::Rc;

use game2048_rules::record::{
    Record,
    link::{Claim, Link},
};
use game2048_solver::{solver::Piece, worker::protocol::Question};

use super::{
    archive::Job,
    screenshot::{Deliver, Source},
    sharing::Shared,
    solver::SolverFault,
};
use crate::{
    game,
    reducer::{Action, Ticket},
    saves::{GameKey, NextStep, SavedGame, Upload},
};

/// Somewhere to go that no [`Route`](crate::route::Route) can name. The shell hands each to the feature that owns it.
#[derive(Clone)]
pub(crate) enum Navigate {
    /// Goes to the address before, or else to the game.
    Back,
    ClosePanel,
    Link(Box<Link>),
    /// Opens whatever this pasted text holds.
    Text(String),
    /// Opens Solve my board on these rows of numbers.
    Position(String),
    /// Opens Solve my board on the board in this picture.
    Picture(Upload),
    /// Starts a game against this one.
    Challenge(Box<Record>, Claim),
    Replay(Rc<SavedGame>),
    Step(NextStep),
}

/// Something that has happened, which the screen, the panel and every feature hear of.
#[derive(Clone)]
pub(crate) enum Event {
    Game(game::Event),
    /// The first screen has come up again.
    GameScreenEntered,
    /// A key was pressed, the page was touched or a panel has opened.
    Interrupted,
    NotebookRead,
    /// The solver has failed, in a way that it had not since its last answer.
    SolverFailed(SolverFault),
    /// Games have come or gone, so any list of them is out of date.
    HistoryChanged,
    GameDeleted,
    /// A replay turned out to be of a game that is kept already.
    ReplayOf {
        replay: GameKey,
        game: GameKey,
    },
}

/// Something for the browser to do.
pub(crate) enum FeatureEffect {
    Archive(Job),
    /// Asks the browser not to clear the storage when it is short of room.
    PersistStorage,
    Ask(Ticket, Question),
    /// Downloads the solver and this piece of its data, before a question needs them.
    Prefetch(Option<Piece>),
    Share(Shared),
    /// Saves the link with this fragment as a file.
    SaveLink(String),
    /// Makes the whole link with this fragment, for the action that shows it.
    MakeLink(String, fn(String) -> Action),
    Copy(Rc<str>),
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
