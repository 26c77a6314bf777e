use std::{fmt, num::IntErrorKind, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Direction, Error};

/// The rows and columns of a board, each from 2 to 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "(u8, u8)")]
pub struct Size {
    rows: u8,
    cols: u8,
}

impl Size {
    /// The usual 4x4.
    pub const CLASSIC: Self = Self { rows: 4, cols: 4 };
    #[doc(hidden)]
    pub const MAX_SIDE: usize = 16;
    pub(crate) const MAX_CELLS: usize = Self::MAX_SIDE * Self::MAX_SIDE;
    /// The longest side in links, files and the page.
    #[doc(hidden)]
    pub const MAX_PLAYABLE_SIDE: usize = 8;

    /// Checks that both sides are from 2 to 16.
    pub fn new(rows: usize, cols: usize) -> Result<Self, Error> {
        let sides = 2..=Self::MAX_SIDE;
        if sides.contains(&rows) && sides.contains(&cols) {
            Ok(Self {
                rows: rows as u8,
                cols: cols as u8,
            })
        } else {
            Err(Error::SizeRange)
        }
    }

    /// The number of rows.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    pub const fn cols(self) -> usize {
        self.cols as usize
    }

    /// The number of cells.
    pub const fn cells(self) -> usize {
        self.rows() * self.cols()
    }

    /// The row and column of a cell, which are numbered in reading order.
    pub const fn locate(self, cell: usize) -> (usize, usize) {
        (cell / self.cols(), cell % self.cols())
    }

    #[doc(hidden)]
    pub fn is_playable(self) -> bool {
        self.rows().max(self.cols()) <= Self::MAX_PLAYABLE_SIDE
    }

    /// The lines that a swipe collapses. This is all that tells one direction from another.
    #[doc(hidden)]
    pub fn lanes(self, direction: Direction) -> impl Iterator<Item = Lane> {
        let (rows, cols) = (self.rows(), self.cols());
        let (count, spacing, edge, step, len) = match direction {
            Direction::Up => (cols, 1, 0, cols as isize, rows),
            Direction::Down => (cols, 1, (rows - 1) * cols, -(cols as isize), rows),
            Direction::Left => (rows, cols, 0, 1, cols),
            Direction::Right => (rows, cols, cols - 1, -1, cols),
        };
        (0..count).map(move |lane| Lane {
            first: edge + lane * spacing,
            step,
            len,
        })
    }
}

/// The cells of one row or column, with position zero at the edge that tiles move toward.
#[derive(Clone, Copy)]
pub struct Lane {
    first: usize,
    step: isize,
    pub len: usize,
}

impl Lane {
    #[inline(always)]
    pub fn cell(self, position: usize) -> usize {
        self.first
            .wrapping_add_signed(self.step * position as isize)
    }

    /// This lane's exponents, followed by zeros.
    #[inline(always)]
    pub fn read(self, cells: &[u8]) -> [u8; Size::MAX_SIDE] {
        let mut line = [0; Size::MAX_SIDE];
        for (position, exponent) in line[..self.len].iter_mut().enumerate() {
            *exponent = cells[self.cell(position)];
        }
        line
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl TryFrom<(u8, u8)> for Size {
    type Error = Error;

    fn try_from((rows, cols): (u8, u8)) -> Result<Self, Error> {
        Self::new(rows.into(), cols.into())
    }
}

/// Reads `4x5` (rows, then columns) or `5`, which means `5x5`.
impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let side = |text: &str| match text.parse::<u64>() {
            Ok(side) => usize::try_from(side).or(Err(Error::SizeRange)),
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => Err(Error::SizeRange),
            Err(_) => Err(Error::SizeSyntax),
        };
        let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Self::new(side(rows)?, side(cols)?)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows(), self.cols())
    }
}
