//! A route to and from the fragment of an address, without its `#`.
//!
//! | Fragment | Place |
//! |---|---|
//! | None | The game in play |
//! | `/replay/<game>/<moves>`, `/review/<game>/<moves>` | The viewer |
//! | `/analysis/<size>/<odds>/<board>`, with `/edit` while editing | The board tool, with random new tiles |
//! | `/solve/<size>/<odds>/<board>/<step>` | The same, with the player's |
//! | `/puzzles`, `/lesson/<name>/<task>`, `/drill/<name>/<goal>/<seed>/<moves>` | The trainer |
//! | Any of these, then `/<dialog>` | A dialog over that screen |

use std::{fmt, str::FromStr};

use super::{DrillRoute, Route, ScreenRoute, SolveRoute, ViewerRoute};
use crate::{
    app::screens::{
        lesson::Lesson,
        solve::{NewTiles, Step},
    },
    engine::{Board, Direction, tile_value},
    record::link::playable,
    tables::{Drill, Exercise},
};

/// More than any drill can last: the largest goal is 512, and each move adds a tile.
const MOST_DRILL_MOVES: usize = 1_000;

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.screen)?;
        match self.dialog {
            Some(dialog) => write!(f, "/{}", <&str>::from(dialog)),
            None => Ok(()),
        }
    }
}

impl FromStr for Route {
    type Err = ();

    fn from_str(fragment: &str) -> Result<Self, ()> {
        let segments: Vec<&str> = fragment
            .split('/')
            .filter(|segment| !segment.is_empty())
            .collect();
        // A board of four or eight cells could spell a dialog's name, so that reading comes first.
        if let Some(screen) = parse_screen(&segments) {
            return Ok(Self {
                screen,
                dialog: None,
            });
        }
        let (dialog, screen) = segments.split_last().ok_or(())?;
        Ok(Self {
            screen: parse_screen(screen).ok_or(())?,
            dialog: Some(dialog.parse().or(Err(()))?),
        })
    }
}

impl fmt::Display for ScreenRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play => Ok(()),
            Self::Viewer(ViewerRoute { mode, game, moves }) => {
                write!(f, "/{}/{game}", <&str>::from(mode))?;
                moves.map_or(Ok(()), |moves| write!(f, "/{moves}"))
            }
            Self::SolveGame => f.write_str("/analysis"),
            Self::Solve(Some(SolveRoute {
                board,
                odds,
                step,
                new_tiles: NewTiles::Random,
            })) => {
                let mode = if *step == Step::Moving { "" } else { "/edit" };
                write!(f, "/analysis/{}/{odds}/{board}{mode}", board.size())
            }
            Self::Solve(None) => f.write_str("/solve"),
            Self::Solve(Some(place)) => write!(f, "/solve/{place}"),
            Self::Puzzles => f.write_str("/puzzles"),
            Self::Lesson(habit, 0) => write!(f, "/lesson/{}", Lesson::of(*habit).name),
            Self::Lesson(habit, task) => {
                write!(f, "/lesson/{}/{}", Lesson::of(*habit).name, task + 1)
            }
            Self::Drill(route) => write!(f, "/drill/{route}"),
        }
    }
}

fn parse_screen(segments: &[&str]) -> Option<ScreenRoute> {
    let screen = match segments {
        [] => ScreenRoute::Play,
        ["analysis"] => ScreenRoute::SolveGame,
        ["analysis", size, odds, board] => {
            ScreenRoute::analysis(*parse_board(size, board)?, odds.parse().ok()?)
        }
        ["analysis", size, odds, board, "edit"] => ScreenRoute::Solve(Some(SolveRoute {
            board: parse_board(size, board)?,
            odds: odds.parse().ok()?,
            step: Step::Entering(0),
            new_tiles: NewTiles::Random,
        })),
        ["solve"] => ScreenRoute::Solve(None),
        ["solve", place @ ..] => ScreenRoute::Solve(Some(place.join("/").parse().ok()?)),
        ["puzzles"] => ScreenRoute::Puzzles,
        ["lesson", name] => ScreenRoute::Lesson(Lesson::named(name)?.habit, 0),
        ["lesson", name, number] => {
            let (lesson, number) = (Lesson::named(name)?, number.parse::<usize>().ok()?);
            let task = (0..lesson.task_count()).find(|task| task + 1 == number)?;
            ScreenRoute::Lesson(lesson.habit, task)
        }
        ["drill", drill, goal, deal @ ..] => ScreenRoute::Drill(parse_drill(drill, goal, deal)?),
        [mode, game] => ScreenRoute::viewer(mode.parse().ok()?, game.parse().ok()?),
        [mode, game, moves] => ScreenRoute::Viewer(ViewerRoute {
            mode: mode.parse().ok()?,
            game: game.parse().ok()?,
            moves: Some(moves.parse().ok()?),
        }),
        _ => return None,
    };
    Some(screen)
}

fn parse_board(size: &str, cells: &str) -> Option<Box<Board>> {
    let size = playable(size.parse()).ok()?;
    Board::parse(size, cells).ok().map(Box::new)
}

impl fmt::Display for DrillRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Exercise { drill, goal } = self.exercise;
        write!(f, "{}/{}", <&str>::from(drill), tile_value(goal))?;
        if let Some(seed) = self.seed {
            write!(f, "/{seed}")?;
        }
        if !self.moves.is_empty() {
            let initials: String = self.moves.iter().copied().map(initial).collect();
            write!(f, "/{initials}")?;
        }
        Ok(())
    }
}

fn parse_drill(drill: &str, goal: &str, deal: &[&str]) -> Option<DrillRoute> {
    let (drill, tile): (Drill, u64) = (drill.parse().ok()?, goal.parse().ok()?);
    let &goal = drill
        .goals()
        .iter()
        .find(|&&goal| tile_value(goal) == tile)?;
    let (seed, initials) = match deal {
        [] => (None, ""),
        [seed] => (Some(seed.parse().ok()?), ""),
        [seed, initials] if initials.len() <= MOST_DRILL_MOVES => {
            (Some(seed.parse().ok()?), *initials)
        }
        _ => return None,
    };
    let direction = |letter| {
        Direction::ALL
            .into_iter()
            .find(|&direction| initial(direction) == letter)
    };
    Some(DrillRoute {
        exercise: Exercise { drill, goal },
        seed,
        moves: initials.chars().map(direction).collect::<Option<_>>()?,
    })
}

fn initial(direction: Direction) -> char {
    match direction {
        Direction::Up => 'u',
        Direction::Down => 'd',
        Direction::Left => 'l',
        Direction::Right => 'r',
    }
}

impl fmt::Display for SolveRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            board, odds, step, ..
        } = self;
        write!(f, "{}/{odds}/{board}/", board.size())?;
        match step {
            Step::Entering(cell) => write!(f, "{cell}"),
            Step::Moving => f.write_str("move"),
            Step::Landing => f.write_str("tile"),
        }
    }
}

impl FromStr for SolveRoute {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let [size, odds, cells, step] = text.split('/').collect::<Vec<_>>()[..] else {
            return Err(());
        };
        let board = parse_board(size, cells).ok_or(())?;
        let step = match (step, step.parse()) {
            ("move", _) if board.top_exponent() > 0 => Step::Moving,
            ("tile", _) if board.empty_cells().next().is_some() => Step::Landing,
            (_, Ok(cell)) if cell < board.cells().len() => Step::Entering(cell),
            _ => return Err(()),
        };
        let odds = odds.parse().or(Err(()))?;
        Ok(Self {
            board,
            odds,
            step,
            new_tiles: NewTiles::Tapped,
        })
    }
}
