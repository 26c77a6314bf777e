//! What can be seen on the board about why one move is worse than another. Each fact is checked
//! against the engine's own slides, and holds for the played move but not for the better one.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{Board, Direction, Odds, Origin, Spawn},
    rounding::percent,
    solver::survival,
};

/// The played move and the two after it.
const RISK_TURNS: usize = 3;
/// The smallest difference in risk that is worth telling.
const RISK_GAP: f64 = 0.05;
/// Below 32, no tile is big.
const SMALLEST_BIG: u8 = 5;

/// What the board shows about why a move is worse than another. Tiles are exponents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Fact {
    /// The exact chances, in percent, that the game ends within three moves of the safest play.
    /// Only a certainty is 0 or 100.
    Risk {
        /// After the played move.
        played: u8,
        /// After the better one.
        better: u8,
    },
    /// The top tile left its corner.
    Corner {
        /// The top tile.
        tile: u8,
        /// The corner.
        cell: u8,
        /// The new tile, if it landed there.
        intruder: Option<u8>,
    },
    /// A big tile left an edge cell, in line with the top tile, empty behind it.
    Gap {
        /// The big tile.
        tile: u8,
        /// The cell that it left.
        cell: u8,
        /// The new tile, if it landed there.
        intruder: Option<u8>,
    },
    /// Two big tiles could have merged, and did not.
    MissedMerge {
        /// Either of the two.
        tile: u8,
    },
    /// The empty cells that each move leaves, before the new tile.
    Crowded {
        /// After the played move.
        played: u8,
        /// After the better one.
        better: u8,
    },
}

/// What a player can do to avoid one kind of [`Fact`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Habit {
    /// On a nearly full board, check where the next tile can land.
    CheckDanger,
    /// Keep the top tile in its corner.
    KeepCorner,
    /// Keep the row of big tiles full.
    FillRow,
    /// Merge big tiles while they are in line.
    MergeBigTiles,
    /// When space is short, merge as much as possible.
    MakeRoom,
}

impl Fact {
    pub(crate) fn find(
        board: &Board,
        odds: Odds,
        played: Direction,
        better: Direction,
    ) -> Option<Self> {
        let (after, instead) = (board.after(played)?.0, board.after(better)?.0);
        risk(&after, &instead, odds)
            .or_else(|| corner(board, &after, &instead))
            .or_else(|| gap(board, &after, &instead))
            .or_else(|| missed_merge(board, played, better))
            .or_else(|| crowded(&after, &instead))
    }

    /// The habit that avoids it.
    pub fn habit(self) -> Habit {
        match self {
            Self::Risk { .. } => Habit::CheckDanger,
            Self::Corner { .. } => Habit::KeepCorner,
            Self::Gap { .. } => Habit::FillRow,
            Self::MissedMerge { .. } => Habit::MergeBigTiles,
            Self::Crowded { .. } => Habit::MakeRoom,
        }
    }

    /// Notes a spawn that landed in the very cell that the move gave up.
    pub(crate) fn followed_by(mut self, spawn: Spawn) -> Self {
        if let Self::Corner { cell, intruder, .. } | Self::Gap { cell, intruder, .. } = &mut self {
            *intruder = (*cell == spawn.cell).then_some(spawn.exponent);
        }
        self
    }
}

fn risk(after: &Board, instead: &Board, odds: Odds) -> Option<Fact> {
    let [played, better] = [after, instead].map(|board| 1.0 - survival(board, odds, RISK_TURNS));
    let shown = |risk: f64| match risk {
        ..1e-9 => 0,
        0.999_999_999.. => 100,
        _ => percent(risk as f32).clamp(1, 99),
    };
    (played - better >= RISK_GAP).then(|| Fact::Risk {
        played: shown(played),
        better: shown(better),
    })
}

fn cornered_top(board: &Board) -> Option<usize> {
    let (size, top) = (board.size(), board.top_exponent());
    let corners = [
        0,
        size.cols() - 1,
        size.cells() - size.cols(),
        size.cells() - 1,
    ];
    corners.into_iter().find(|&cell| board.cells()[cell] == top)
}

fn corner(board: &Board, after: &Board, instead: &Board) -> Option<Fact> {
    let (tile, cell) = (board.top_exponent(), cornered_top(board)?);
    let pulled = after.cells()[cell] < tile && cornered_top(after).is_none();
    (tile >= SMALLEST_BIG && pulled && instead.cells()[cell] >= tile).then_some(Fact::Corner {
        tile,
        cell: cell as u8,
        intruder: None,
    })
}

fn is_big(board: &Board, exponent: u8) -> bool {
    exponent >= SMALLEST_BIG && exponent.saturating_add(3) >= board.top_exponent()
}

fn gap(board: &Board, after: &Board, instead: &Board) -> Option<Fact> {
    let (size, cells) = (board.size(), board.cells());
    let (top_row, top_col) = size.locate(
        cells
            .iter()
            .position(|&exponent| exponent == board.top_exponent())?,
    );
    let on_home_edge = |cell: usize| {
        let (row, col) = size.locate(cell);
        (row == top_row && (row == 0 || row + 1 == size.rows()))
            || (col == top_col && (col == 0 || col + 1 == size.cols()))
    };
    let opened = |&cell: &usize| after.cells()[cell] == 0 && instead.cells()[cell] >= cells[cell];
    let big_cells =
        (0..size.cells()).filter(|&cell| is_big(board, cells[cell]) && on_home_edge(cell));
    let cell = big_cells.filter(opened).max_by_key(|&cell| cells[cell])?;
    Some(Fact::Gap {
        tile: cells[cell],
        cell: cell as u8,
        intruder: None,
    })
}

fn missed_merge(board: &Board, played: Direction, better: Direction) -> Option<Fact> {
    let largest_merged = |direction| {
        let merged = |origin: &Origin| match *origin {
            Origin::Merged(first, _) => board.cells()[usize::from(first)],
            _ => 0,
        };
        board
            .slide(direction)
            .trace()
            .iter()
            .map(merged)
            .max()
            .unwrap_or(0)
    };
    let tile = largest_merged(better);
    (is_big(board, tile) && largest_merged(played) < tile).then_some(Fact::MissedMerge { tile })
}

fn crowded(after: &Board, instead: &Board) -> Option<Fact> {
    let [played, better] = [after, instead].map(|board| board.empty_cells().count() as u8);
    (played <= 3 && better > played).then_some(Fact::Crowded { played, better })
}
