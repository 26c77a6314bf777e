//! Every screen and panel that has an address, to and from the address's fragment.

use std::{fmt, mem::discriminant, str::FromStr};

use game2048_rules::{
    engine::{Board, Odds},
    record::link::{check_start, playable},
};
use game2048_solver::review::Habit;

use crate::{
    features::{
        learn::{drill::Deal, lesson::Lesson, puzzles::ON_HABIT},
        solve::{NewTiles, SolveState},
    },
    saves::{GameKey, NextStep},
};

/// A screen. As an action, it goes there.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Route {
    #[default]
    Game,
    /// A game after `at` moves, or at its end. Its review fills in only if that is no help.
    Replay {
        game: GameKey,
        at: Option<usize>,
    },
    /// A game with its review, which the player has asked for.
    Review {
        game: GameKey,
        at: Option<usize>,
    },
    ChallengeResult(GameKey),
    Solve(SolveState),
    /// Solve my board, where it was last left.
    SolveLast,
    /// Solve my board, on the position of the game in play.
    SolveGame,
    /// Solve my board, on a picture that another app has shared.
    SolvePicture,
    /// The puzzles that are due, and then new ones.
    Puzzles,
    /// Three puzzles on one habit, of which `done` have been answered.
    HabitPuzzles {
        habit: Habit,
        done: usize,
    },
    TryAgain(TurningPoint),
    /// The first `task` is 0.
    Lesson {
        habit: Habit,
        task: usize,
    },
    Drill(Deal),
}

/// A position from a review, and the step that follows the try at it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TurningPoint {
    pub board: Box<Board>,
    pub odds: Odds,
    pub step: NextStep,
}

/// A dialog over a screen. As an action, it opens.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Panel {
    Menu,
    Daily,
    Setup,
    #[strum(
        to_string = "history",
        serialize = "statistics",
        serialize = "progress"
    )]
    History,
    /// History, with its import and export unfolded.
    Files,
    Share,
    Learn,
    /// Learn, with its keys unfolded.
    Help,
    Settings,
    // `Confirm` and `Copy` answer something that the player has just done, so an address cannot open them.
    Confirm,
    Copy,
}

/// A screen, and any panel over it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Address {
    pub route: Route,
    pub panel: Option<Panel>,
}

impl Route {
    pub fn analysis(board: Board, odds: Odds) -> Self {
        Self::Solve(SolveState::new(board, odds, NewTiles::Random))
    }

    /// Whether the two differ only in what changes while the player stays, such as the move that is shown.
    pub fn is_same_screen(&self, other: &Self) -> bool {
        match (self, other) {
            // A game's slot changes when a replay turns out to be of a game that is kept already.
            (
                Self::Replay { game, .. } | Self::Review { game, .. },
                Self::Replay { game: other, .. } | Self::Review { game: other, .. },
            ) => game.start == other.start,
            (Self::ChallengeResult(game), Self::ChallengeResult(other)) => game == other,
            _ => discriminant(self) == discriminant(other),
        }
    }

    fn read(segments: &[&str]) -> Option<Self> {
        let habit = |name| Habit::ALL.into_iter().find(|habit| habit.name() == name);
        let number = |rest: &[&str]| match rest {
            [] => Some(None),
            [number] => number.parse::<usize>().ok().map(Some),
            _ => None,
        };
        Some(match *segments {
            [] => Self::Game,
            ["replay", game, ref at @ ..] => Self::Replay {
                game: game.parse().ok()?,
                at: number(at)?,
            },
            ["review", game, ref at @ ..] => Self::Review {
                game: game.parse().ok()?,
                at: number(at)?,
            },
            ["result", game] => Self::ChallengeResult(game.parse().ok()?),
            ["solve"] => Self::SolveLast,
            ["analysis"] => Self::SolveGame,
            ["picture"] => Self::SolvePicture,
            ["solve" | "analysis", ..] => Self::Solve(SolveState::read(segments)?),
            ["puzzles"] => Self::Puzzles,
            ["puzzles", name, ref puzzle @ ..] => {
                let (habit, done) = (habit(name)?, number(puzzle)?.unwrap_or(1).checked_sub(1)?);
                (done < ON_HABIT).then_some(Self::HabitPuzzles { habit, done })?
            }
            ["again", size, odds, cells, step] => {
                let board = Board::parse(playable(size.parse()).ok()?, cells).ok()?;
                let step = match step.split_once('-') {
                    Some(("lesson", name)) => NextStep::Lesson(habit(name)?),
                    Some(("puzzles", name)) => NextStep::Puzzles(habit(name)?),
                    Some(("next", "game")) => NextStep::Game,
                    Some(("next", "drill")) => NextStep::Drill,
                    _ => return None,
                };
                let point = TurningPoint {
                    board: board.into(),
                    odds: odds.parse().ok()?,
                    step,
                };
                (check_start(&board).is_ok() && !board.is_dead())
                    .then_some(Self::TryAgain(point))?
            }
            ["lesson", name, ref task @ ..] => {
                let (habit, task) = (habit(name)?, number(task)?.unwrap_or(1).checked_sub(1)?);
                (task < Lesson::of(habit).task_count()).then_some(Self::Lesson { habit, task })?
            }
            ["drill", drill, goal, ref deal @ ..] => Self::Drill(Deal::read(drill, goal, deal)?),
            _ => return None,
        })
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = |number: Option<usize>| {
            number
                .map(|number| format!("/{number}"))
                .unwrap_or_default()
        };
        match self {
            Self::Game => Ok(()),
            Self::Replay { game, at } => write!(f, "/replay/{game}{}", number(*at)),
            Self::Review { game, at } => write!(f, "/review/{game}{}", number(*at)),
            Self::ChallengeResult(game) => write!(f, "/result/{game}"),
            Self::Solve(state) => f.write_str(&state.path()),
            Self::SolveLast => f.write_str("/solve"),
            Self::SolveGame => f.write_str("/analysis"),
            Self::SolvePicture => f.write_str("/picture"),
            Self::Puzzles => f.write_str("/puzzles"),
            Self::HabitPuzzles { habit, done } => write!(
                f,
                "/puzzles/{}{}",
                habit.name(),
                number((*done > 0).then_some(done + 1))
            ),
            Self::TryAgain(TurningPoint { board, odds, step }) => {
                let (kind, name) = match step {
                    NextStep::Lesson(habit) => ("lesson", habit.name()),
                    NextStep::Puzzles(habit) => ("puzzles", habit.name()),
                    NextStep::Game | NextStep::Stage(_) => ("next", "game"),
                    NextStep::Drill => ("next", "drill"),
                };
                write!(f, "/again/{}/{odds}/{board}/{kind}-{name}", board.size())
            }
            Self::Lesson { habit, task } => write!(
                f,
                "/lesson/{}{}",
                habit.name(),
                number((*task > 0).then_some(task + 1))
            ),
            Self::Drill(deal) => deal.fmt(f),
        }
    }
}

impl FromStr for Address {
    type Err = ();

    fn from_str(fragment: &str) -> Result<Self, ()> {
        let segments: Vec<&str> = fragment
            .split('/')
            .filter(|segment| !segment.is_empty())
            .collect();
        // A board of four or eight cells could spell a panel's name, so the reading without a panel comes first.
        if let Some(route) = Route::read(&segments) {
            return Ok(Self { route, panel: None });
        }
        let (panel, route) = segments.split_last().ok_or(())?;
        Ok(Self {
            route: Route::read(route).ok_or(())?,
            panel: Some(panel.parse().or(Err(()))?),
        })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.route.fmt(f)?;
        self.panel
            .map_or(Ok(()), |panel| write!(f, "/{}", <&str>::from(panel)))
    }
}
