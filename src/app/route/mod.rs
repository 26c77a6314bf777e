//! A place in the app: a screen, and perhaps a dialog over it.

mod fragment;

use strum::{EnumString, IntoStaticStr};

use super::screens::solve::{NewTiles, Step};
use crate::{
    engine::{Board, Direction, Odds},
    review::Habit,
    saves::GameKey,
    tables::Exercise,
    text::Message,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Route {
    pub screen: ScreenRoute,
    pub dialog: Option<DialogRoute>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ScreenRoute {
    Play,
    Viewer(ViewerRoute),
    /// With no position, it goes on from the last one.
    Solve(Option<SolveRoute>),
    /// The board tool too, on the game in play's position.
    SolveGame,
    Puzzles,
    /// With the index of its task.
    Lesson(Habit, usize),
    Drill(DrillRoute),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ViewerRoute {
    pub mode: ViewerMode,
    pub game: GameKey,
    /// `None` is the end.
    pub moves: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum ViewerMode {
    /// The review fills in only if that is no help, and the game is the player's own.
    Replay,
    /// The review is asked for.
    Review,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SolveRoute {
    pub board: Box<Board>,
    pub odds: Odds,
    pub step: Step,
    pub new_tiles: NewTiles,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DrillRoute {
    pub exercise: Exercise,
    /// It gives the deal and its new tiles. With none, the drill takes a fresh one.
    pub seed: Option<u64>,
    pub moves: Vec<Direction>,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum DialogRoute {
    Menu,
    Setup,
    Daily,
    #[strum(
        to_string = "history",
        serialize = "statistics",
        serialize = "progress"
    )]
    History,
    /// The history, with its import and export unfolded.
    Files,
    Share,
    Settings,
    Help,
    Learn,
    /// These two answer something that has just been done, so an address cannot open them.
    Copy,
    Confirm,
}

impl DrillRoute {
    pub fn fresh(exercise: Exercise) -> Self {
        Self {
            exercise,
            seed: None,
            moves: Vec::new(),
        }
    }
}

impl DialogRoute {
    pub fn title(self) -> Message {
        match self {
            Self::Menu => Message::MENU,
            Self::Setup => Message::BOARD_SIZE,
            Self::Daily => Message::DAILY_GAME,
            Self::History | Self::Files => Message::HISTORY,
            Self::Share | Self::Copy => Message::SHARE,
            Self::Settings => Message::SETTINGS,
            Self::Learn | Self::Help => Message::LEARN,
            Self::Confirm => Message::CONFIRM_TITLE,
        }
    }
}

impl Route {
    pub const PLAY: Self = Self {
        screen: ScreenRoute::Play,
        dialog: None,
    };

    /// Whether the two differ only in what changes while the player stays, such as the move shown.
    pub fn is_same_place(&self, other: &Self) -> bool {
        self.dialog == other.dialog && self.screen.is_same_place(&other.screen)
    }
}

impl ScreenRoute {
    pub fn analysis(board: Board, odds: Odds) -> Self {
        Self::Solve(Some(SolveRoute::new(board, odds, NewTiles::Random)))
    }

    pub fn viewer(mode: ViewerMode, game: GameKey) -> Self {
        Self::Viewer(ViewerRoute {
            mode,
            game,
            moves: None,
        })
    }

    pub fn is_same_place(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Play, Self::Play)
            | (Self::Solve(_), Self::Solve(_))
            | (Self::Drill(_), Self::Drill(_))
            | (Self::Puzzles, Self::Puzzles)
            | (Self::Lesson(..), Self::Lesson(..)) => true,
            // The slot changes when a replay turns out to be of a game that is kept already.
            (Self::Viewer(one), Self::Viewer(other)) => one.game.start == other.game.start,
            _ => false,
        }
    }
}
