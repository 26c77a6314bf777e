//! The drills, and the positions to which they apply. Nothing here needs a table.
//!
//! A table applies to a position, in any orientation, if every locked tile is at least the goal, no two neighbouring locked tiles
//! are equal, and every other tile is below the goal.

use game2048_rules::engine::{Board, Direction, Odds, Size};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// The cells that big tiles fill in the standard view, from the largest down: along the bottom row,
/// and back along the one above.
const SNAKE: [usize; 8] = [15, 14, 13, 12, 8, 9, 10, 11];
/// The locked cells of a block that is three cells wide, with one more tile above it.
const BLOCK: [usize; 7] = [15, 14, 13, 9, 10, 11, 7];

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Drill {
    /// 4x4 with two rows of locked tiles along an edge.
    TwoRows,
    /// 4x4 with two rows of locked tiles, of which one end of the inner row is free.
    NineCells,
    /// The whole game on 2x4.
    TwoByFour,
    /// 4x4 with two rows of three locked tiles in a corner, and one more beside them along the edge.
    CornerBlock,
}

impl Drill {
    /// The exponents that it offers as goals, from the lowest.
    pub fn goals(self) -> &'static [u8] {
        match self {
            Self::TwoRows | Self::NineCells => &[6, 7, 8],
            Self::CornerBlock => &[7, 8],
            Self::TwoByFour => &[7, 8, 9],
        }
    }

    pub fn size(self) -> Size {
        match self {
            Self::TwoRows | Self::NineCells | Self::CornerBlock => Size::CLASSIC,
            Self::TwoByFour => Size::new(2, 4).expect("2x4 is a size"),
        }
    }

    /// The drill's locked cells, in the standard view.
    pub(super) fn locked_cells(self) -> &'static [usize] {
        match self {
            Self::TwoRows => &SNAKE,
            Self::NineCells => &SNAKE[..7],
            Self::TwoByFour => &[],
            Self::CornerBlock => &BLOCK,
        }
    }
}

/// The task of making a goal tile in a drill's free cells, with classic odds, without shifting a locked tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Exercise {
    pub drill: Drill,
    /// An exponent. The locked tiles are at least this large.
    pub goal: u8,
}

impl Exercise {
    /// The drill with the middle one of its goals, or the lower of two.
    pub fn usual(drill: Drill) -> Self {
        Self {
            drill,
            goal: drill.goals()[(drill.goals().len() - 1) / 2],
        }
    }

    /// The exercise that best fits a position. On 4x4 it locks as few tiles as it can, and its goal
    /// is as near as can be to the smallest of them. On 2x4 its goal is the next that is offered.
    pub fn applying_to(board: &Board, odds: Odds) -> Option<Self> {
        if odds != Odds::Classic {
            return None;
        }
        let fitting = |drill: Drill| {
            let exercises = drill.goals().iter().map(move |&goal| Self { drill, goal });
            exercises.filter(|exercise| exercise.applies_to(board))
        };
        fitting(Drill::NineCells)
            .next_back()
            .or_else(|| fitting(Drill::CornerBlock).next_back())
            .or_else(|| fitting(Drill::TwoRows).next_back())
            .or_else(|| fitting(Drill::TwoByFour).next())
    }

    /// Whether the locked tiles are in place, in any orientation, and the goal is still to be made.
    pub fn applies_to(self, board: &Board) -> bool {
        self.orientation(board).is_some()
    }

    /// Whether a goal tile stands beside the locked tiles. This cannot see how they came there, so
    /// ask [`Self::shifts_locked_tile`] of each move.
    pub fn is_reached(self, board: &Board) -> bool {
        self.locked_views(board)
            .any(|(_, view)| self.has_goal(&view))
    }

    /// Whether a move fails the exercise by shifting a locked tile.
    pub fn shifts_locked_tile(self, board: &Board, direction: Direction) -> bool {
        board.after(direction).is_some_and(|(after, _)| {
            let mut cells = board.cells().iter().zip(after.cells());
            cells.any(|(&before, &after)| before >= self.goal && before != after)
        })
    }

    /// The position from which deals are played: a few small tiles, under locked tiles that fall to the goal.
    /// `None` if the drill does not offer the goal.
    pub fn start(self) -> Option<Board> {
        if !self.is_offered() {
            return None;
        }
        let size = self.drill.size();
        let mut cells = vec![0; size.cells()];
        // With a gap beside the locked tiles, the only move would often be one that shifts them.
        let small_tiles: &[(usize, u8)] = match self.drill {
            Drill::NineCells => &[(7, 1), (11, 1)],
            Drill::CornerBlock => &[(12, 1), (8, 2), (6, 3), (5, 2), (4, 1), (0, 1)],
            Drill::TwoRows | Drill::TwoByFour => &[(4, 1), (5, 1)],
        };
        for &(cell, exponent) in small_tiles {
            cells[cell] = exponent;
        }
        for (&cell, exponent) in self.drill.locked_cells().iter().rev().zip(self.goal..) {
            cells[cell] = exponent;
        }
        // A half turn puts the largest tile at the top left.
        cells.reverse();
        Board::from_cells(size, &cells).ok()
    }

    /// What turns a position into the standard view, if the exercise applies to it.
    pub(super) fn orientation(self, board: &Board) -> Option<Orientation> {
        if !self.is_offered() || board.top_exponent() == 0 {
            return None;
        }
        self.locked_views(board)
            .find(|(_, view)| !self.has_goal(view) && !self.can_merge_locked(view))
            .map(|(orientation, _)| orientation)
    }

    fn is_offered(self) -> bool {
        self.drill.goals().contains(&self.goal)
    }

    /// The views of a board that have a big tile in every locked cell.
    fn locked_views(self, board: &Board) -> impl Iterator<Item = (Orientation, Board)> {
        let locked = self.drill.locked_cells();
        Orientation::all()
            .filter_map(move |orientation| {
                Some((orientation, orientation.view(board, self.drill.size())?))
            })
            .filter(move |(_, view)| locked.iter().all(|&cell| view.cells()[cell] >= self.goal))
    }

    fn has_goal(self, locked_view: &Board) -> bool {
        let big_tiles = locked_view
            .cells()
            .iter()
            .filter(|&&tile| tile >= self.goal);
        big_tiles.count() > self.drill.locked_cells().len()
    }

    fn can_merge_locked(self, view: &Board) -> bool {
        let (cells, cols) = (view.cells(), view.size().cols());
        self.drill.locked_cells().iter().any(|&cell| {
            let equals_left = cell % cols > 0 && cells[cell - 1] == cells[cell];
            equals_left || cells[cell - cols] == cells[cell]
        })
    }
}

/// One of the eight ways to turn and mirror a board.
#[derive(Clone, Copy)]
pub(super) struct Orientation {
    swaps_axes: bool,
    reverses_rows: bool,
    reverses_cols: bool,
}

impl Orientation {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            swaps_axes: bits & 4 != 0,
            reverses_rows: bits & 2 != 0,
            reverses_cols: bits & 1 != 0,
        })
    }

    /// The board seen this way, or `None` if it is not then of this size.
    pub fn view(self, board: &Board, size: Size) -> Option<Board> {
        let swapped = |(row, col)| {
            if self.swaps_axes {
                (col, row)
            } else {
                (row, col)
            }
        };
        let (rows, cols) = (board.size().rows(), board.size().cols());
        if swapped((size.rows(), size.cols())) != (rows, cols) {
            return None;
        }
        let tile = |cell| {
            let (row, col) = swapped(size.locate(cell));
            let row = if self.reverses_rows {
                rows - 1 - row
            } else {
                row
            };
            let col = if self.reverses_cols {
                cols - 1 - col
            } else {
                col
            };
            board.cells()[row * cols + col]
        };
        let cells: Vec<u8> = (0..size.cells()).map(tile).collect();
        Board::from_cells(size, &cells).ok()
    }
}
