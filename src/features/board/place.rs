//! A position in the board tool, to and from its address.
//!
//! | Address | New tiles |
//! |---|---|
//! | `/analysis/<size>/<odds>/<board>`, with `/edit` while editing | Random |
//! | `/solve/<size>/<odds>/<board>/<step>` | The player's |

use std::{fmt, str::FromStr};

use crate::{
    engine::{Board, Odds},
    record::link::playable,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Place {
    pub board: Box<Board>,
    pub odds: Odds,
    pub step: Step,
    pub new_tiles: NewTiles,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    /// With the cell that is next to be entered.
    Entering(usize),
    Moving,
    /// The tiles have slid, and the player is to say where the new one came.
    Landing,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::VariantArray)]
pub(crate) enum NewTiles {
    /// To follow a game that is being played somewhere else.
    Tapped,
    Random,
}

impl Place {
    /// Ready for a move, or for its first tile if it has none.
    pub fn new(board: Board, odds: Odds, new_tiles: NewTiles) -> Self {
        let step = if board.top_exponent() > 0 {
            Step::Moving
        } else {
            Step::Entering(0)
        };
        Self {
            board: board.into(),
            odds,
            step,
            new_tiles,
        }
    }

    pub fn read(segments: &[&str]) -> Option<Self> {
        let random = |size, odds: &str, cells| {
            Some(Self::new(
                *parse_board(size, cells)?,
                odds.parse().ok()?,
                NewTiles::Random,
            ))
        };
        match *segments {
            ["analysis", size, odds, cells] => random(size, odds, cells),
            ["analysis", size, odds, cells, "edit"] => Some(Self {
                step: Step::Entering(0),
                ..random(size, odds, cells)?
            }),
            ["solve", ref place @ ..] => place.join("/").parse().ok(),
            _ => None,
        }
    }

    /// In an address of the tool itself, among other words.
    pub fn find(text: &str) -> Option<Self> {
        let (_, path) = text.split_once("#/")?;
        let path = path
            .split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '/')
            .next()?;
        Self::read(&path.split_terminator('/').collect::<Vec<_>>())
    }

    pub fn path(&self) -> String {
        let Self { board, odds, .. } = self;
        match (self.new_tiles, self.step) {
            (NewTiles::Tapped, _) => format!("/solve/{self}"),
            (NewTiles::Random, Step::Moving) => {
                format!("/analysis/{}/{odds}/{board}", board.size())
            }
            (NewTiles::Random, _) => format!("/analysis/{}/{odds}/{board}/edit", board.size()),
        }
    }
}

fn parse_board(size: &str, cells: &str) -> Option<Box<Board>> {
    let size = playable(size.parse()).ok()?;
    Board::parse(size, cells).ok().map(Box::new)
}

impl fmt::Display for Place {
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

impl FromStr for Place {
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
