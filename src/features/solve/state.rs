//! A position in the board tool, to and from its address.
//!
//! | Address | New tiles |
//! |---|---|
//! | `/analysis/<size>/<odds>/<board>`, with `/edit` while editing | Random |
//! | `/solve/<size>/<odds>/<board>/<step>` | The player's |

use std::{fmt, str::FromStr};

use game2048_rules::{
    engine::{Board, Odds},
    record::link::playable,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SolveState {
    pub board: Box<Board>,
    pub odds: Odds,
    pub phase: Phase,
    pub new_tiles: NewTiles,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Phase {
    /// The player is entering tiles, and this cell is next.
    Entering(usize),
    Moving,
    /// The tiles have slid, and the player is to say where the new one came.
    Landing,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::VariantArray)]
pub(crate) enum NewTiles {
    /// The player taps each new tile, to follow a game that is being played somewhere else.
    Tapped,
    Random,
}

impl SolveState {
    /// Ready for a move, or for its first tile if it has none.
    pub fn new(board: Board, odds: Odds, new_tiles: NewTiles) -> Self {
        let phase = if board.top_exponent() > 0 {
            Phase::Moving
        } else {
            Phase::Entering(0)
        };
        Self {
            board: board.into(),
            odds,
            phase,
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
                phase: Phase::Entering(0),
                ..random(size, odds, cells)?
            }),
            ["solve", ref state @ ..] => state.join("/").parse().ok(),
            _ => None,
        }
    }

    /// Finds an address of the tool itself among other words.
    pub fn find(text: &str) -> Option<Self> {
        let (_, path) = text.split_once("#/")?;
        let path = path
            .split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '/')
            .next()?;
        Self::read(&path.split_terminator('/').collect::<Vec<_>>())
    }

    pub fn path(&self) -> String {
        let Self { board, odds, .. } = self;
        match (self.new_tiles, self.phase) {
            (NewTiles::Tapped, _) => format!("/solve/{self}"),
            (NewTiles::Random, Phase::Moving) => {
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

impl fmt::Display for SolveState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            board, odds, phase, ..
        } = self;
        write!(f, "{}/{odds}/{board}/", board.size())?;
        match phase {
            Phase::Entering(cell) => write!(f, "{cell}"),
            Phase::Moving => f.write_str("move"),
            Phase::Landing => f.write_str("tile"),
        }
    }
}

impl FromStr for SolveState {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let [size, odds, cells, phase] = text.split('/').collect::<Vec<_>>()[..] else {
            return Err(());
        };
        let board = parse_board(size, cells).ok_or(())?;
        let phase = match (phase, phase.parse()) {
            ("move", _) if board.top_exponent() > 0 => Phase::Moving,
            ("tile", _) if board.empty_cells().next().is_some() => Phase::Landing,
            (_, Ok(cell)) if cell < board.cells().len() => Phase::Entering(cell),
            _ => return Err(()),
        };
        let odds = odds.parse().or(Err(()))?;
        Ok(Self {
            board,
            odds,
            phase,
            new_tiles: NewTiles::Tapped,
        })
    }
}
