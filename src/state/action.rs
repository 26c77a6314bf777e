use std::rc::Rc;

use super::{Edit, Effect, Notice, Share, SolverFault};
use crate::{
    engine::{Direction, Odds, Size},
    saves::{Category, Profile, Run, Settings, Summary, Trouble},
    worker::protocol::{Answer, NetworkStatus},
};

/// An action, with all that the reducer may know of the world.
pub(crate) struct Input {
    pub action: Action,
    /// Milliseconds since 1970.
    pub now: u64,
    /// Fresh randomness, for a seed or an id.
    pub entropy: u64,
    /// The number of the last effect that has run.
    pub effects_done: usize,
}

#[derive(Clone)]
pub(crate) enum Action {
    // Playing.
    Swipe(Direction),
    Undo,
    Redo,
    NewGame(Size, Odds),
    KeepGoing,
    Daily,
    /// Yes, turn the game into practice.
    Confirm,

    // The solver.
    Hint,
    Autoplay,
    /// Any key or touch.
    Interrupt,
    /// Ask again about the position, for the coach or the analysis board.
    Rate,
    Answered(usize, Answer),
    Network(NetworkStatus),
    SolverFailed(SolverFault),

    // The replay viewer, the review and the analysis board.
    View(Purpose),
    Seek(usize),
    TogglePlayback,
    Tick(usize),
    CancelReview,
    PlayFromHere,
    OpenAnalysis,
    AnalyseGame,
    Edit(Edit),
    Back,

    // Links and files.
    Link(String),
    File(Rc<[u8]>),
    Paste(String),
    Share(Share),
    ExportVerse,

    // Around the board.
    Open(Panel),
    Close,
    Pick(Category),
    Set(Settings),
    ToggleMute,
    /// Move the reading cursor.
    Look(Direction),
    ReadBoard,
    Tell(Notice),
    Dismiss,
    /// Take up what the notice offers.
    Accept,

    // Storage, and other requests that change no state by themselves.
    Do(Box<Effect>),
    Save,
    Loaded(Rc<Run>, Purpose),
    Listed(Rc<[Summary]>),
    Reread(Profile),
    Troubled(Trouble),
}

/// Why a game is opened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Purpose {
    Resume,
    /// Another tab moved in the game in play.
    Follow,
    Watch,
    Review,
}

#[derive(Clone)]
pub(crate) enum Panel {
    Menu,
    Setup,
    Daily,
    /// Lists this many games.
    History(usize),
    Statistics,
    Share,
    /// A link to copy by hand, where the clipboard is out of reach.
    Copy(Rc<str>),
    Files,
    Settings,
    Help,
    /// Asks before the action turns a ranked game into practice.
    Confirm(Rc<Run>, Box<Action>),
}
