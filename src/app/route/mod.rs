//! A place in the app, to and from the fragment of an address.
//!
//! | Fragment | Place |
//! |---|---|
//! | None | The game in play |
//! | `/replay/<game>/<moves>`, `/review/<game>/<moves>` | The viewer |
//! | `/analysis/<size>/<odds>/<board>`, with `/edit` while editing | The analysis board |
//! | `/solve/<size>/<odds>/<board>/<step>` | Solve my board |
//! | `/puzzles`, `/lesson/<name>`, `/drill/<name>/<goal>` | The trainer |
//! | Any of these, then `/<dialog>` | A dialog over that screen |

use std::{fmt, str::FromStr};

use strum::{EnumString, IntoStaticStr};

use super::screens::{lesson::Lesson, solve::Step};
use crate::{
    engine::{Board, Odds, tile_value},
    record::link::playable,
    review::Habit,
    saves::GameKey,
    tables::{Drill, Exercise},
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
    /// With no position, it takes the game in play's, or starts empty.
    Analysis(Option<AnalysisRoute>),
    /// With no position, it goes on from the last one.
    Solve(Option<SolveRoute>),
    Puzzles,
    Lesson(Habit),
    Drill(Exercise),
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
    Replay,
    Review,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AnalysisRoute {
    pub board: Box<Board>,
    pub odds: Odds,
    pub is_editing: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SolveRoute {
    pub board: Box<Board>,
    pub odds: Odds,
    pub step: Step,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum DialogRoute {
    Menu,
    Setup,
    Daily,
    History,
    Statistics,
    Share,
    Files,
    Settings,
    Help,
    Learn,
    Progress,
    /// These two answer something that has just been done, so an address cannot open them.
    Copy,
    Confirm,
}

impl ViewerMode {
    pub fn title(self) -> Message {
        match self {
            Self::Replay => Message::Replay,
            Self::Review => Message::Review,
        }
    }
}

impl DialogRoute {
    pub fn title(self) -> Message {
        match self {
            Self::Menu => Message::Menu,
            Self::Setup => Message::BoardSize,
            Self::Daily => Message::DailyGame,
            Self::History => Message::History,
            Self::Statistics => Message::Statistics,
            Self::Share | Self::Copy => Message::Share,
            Self::Files => Message::ImportAndExport,
            Self::Settings => Message::Settings,
            Self::Help => Message::HowToPlay,
            Self::Learn => Message::LessonsAndPuzzles,
            Self::Progress => Message::Progress,
            Self::Confirm => Message::ConfirmPracticeTitle,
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
            | (Self::Analysis(_), Self::Analysis(_))
            | (Self::Solve(_), Self::Solve(_))
            | (Self::Drill(_), Self::Drill(_))
            | (Self::Puzzles, Self::Puzzles)
            | (Self::Lesson(_), Self::Lesson(_)) => true,
            // The slot changes when a replay turns out to be of a game that is kept already.
            (Self::Viewer(one), Self::Viewer(other)) => {
                (one.mode, one.game.start) == (other.mode, other.game.start)
            }
            _ => false,
        }
    }

    fn parse(segments: &[&str]) -> Option<Self> {
        match segments {
            [] => Some(Self::Play),
            ["analysis"] => Some(Self::Analysis(None)),
            ["analysis", size, odds, board, rest @ ..] if matches!(rest, [] | ["edit"]) => {
                let board = parse_board(size, board)?;
                Some(Self::Analysis(Some(AnalysisRoute {
                    board,
                    odds: odds.parse().ok()?,
                    is_editing: !rest.is_empty(),
                })))
            }
            ["solve"] => Some(Self::Solve(None)),
            ["solve", place @ ..] => Some(Self::Solve(Some(place.join("/").parse().ok()?))),
            ["puzzles"] => Some(Self::Puzzles),
            ["lesson", name] => Some(Self::Lesson(Lesson::named(name)?.habit)),
            ["drill", drill, tile] => {
                let drill: Drill = drill.parse().ok()?;
                let &goal = drill
                    .goals()
                    .iter()
                    .find(|&&goal| tile_value(goal).to_string() == *tile)?;
                Some(Self::Drill(Exercise { drill, goal }))
            }
            [mode, game] => Some(Self::viewer(mode.parse().ok()?, game.parse().ok()?)),
            [mode, game, moves] => Some(Self::Viewer(ViewerRoute {
                mode: mode.parse().ok()?,
                game: game.parse().ok()?,
                moves: Some(moves.parse().ok()?),
            })),
            _ => None,
        }
    }
}

/// The fragment, without its `#`.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.screen {
            ScreenRoute::Play => {}
            ScreenRoute::Viewer(ViewerRoute { mode, game, moves }) => {
                write!(f, "/{}/{game}", <&str>::from(mode))?;
                if let Some(moves) = moves {
                    write!(f, "/{moves}")?;
                }
            }
            ScreenRoute::Solve(None) => f.write_str("/solve")?,
            ScreenRoute::Solve(Some(place)) => write!(f, "/solve/{place}")?,
            ScreenRoute::Drill(Exercise { drill, goal }) => {
                write!(f, "/drill/{}/{}", <&str>::from(drill), tile_value(*goal))?
            }
            ScreenRoute::Puzzles => f.write_str("/puzzles")?,
            ScreenRoute::Lesson(habit) => write!(f, "/lesson/{}", Lesson::of(*habit).name)?,
            ScreenRoute::Analysis(None) => f.write_str("/analysis")?,
            ScreenRoute::Analysis(Some(AnalysisRoute {
                board,
                odds,
                is_editing,
            })) => {
                write!(f, "/analysis/{}/{odds}/{board}", board.size())?;
                if *is_editing {
                    f.write_str("/edit")?;
                }
            }
        }
        match self.dialog {
            Some(dialog) => write!(f, "/{}", <&str>::from(dialog)),
            None => Ok(()),
        }
    }
}

impl FromStr for Route {
    type Err = ();

    fn from_str(fragment: &str) -> Result<Self, ()> {
        let mut segments: Vec<&str> = fragment
            .split('/')
            .filter(|segment| !segment.is_empty())
            .collect();
        let dialog = segments.last().and_then(|last| last.parse().ok());
        // A board of four or eight cells could spell a dialog's name, so that reading comes first.
        if let Some(screen) = ScreenRoute::parse(&segments) {
            return Ok(Self {
                screen,
                dialog: None,
            });
        }
        segments.pop();
        match (ScreenRoute::parse(&segments), dialog) {
            (Some(screen), Some(_)) => Ok(Self { screen, dialog }),
            _ => Err(()),
        }
    }
}

fn parse_board(size: &str, cells: &str) -> Option<Box<Board>> {
    Board::parse(playable(size.parse()).ok()?, cells)
        .ok()
        .map(Box::new)
}

impl fmt::Display for SolveRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { board, odds, step } = self;
        write!(f, "{}/{odds}/{board}/{step}", board.size())
    }
}

impl FromStr for SolveRoute {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let [size, odds, cells, step] = text.split('/').collect::<Vec<_>>()[..] else {
            return Err(());
        };
        let (board, step) = (parse_board(size, cells).ok_or(())?, step.parse()?);
        let is_possible = match step {
            Step::Entering(cell) => cell < board.cells().len(),
            Step::Moving => board.top_exponent() > 0,
            Step::Landing => board.empty_cells().next().is_some(),
        };
        let odds = odds.parse().or(Err(()))?;
        is_possible.then_some(Self { board, odds, step }).ok_or(())
    }
}
