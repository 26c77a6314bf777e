use std::fmt::{self, Write};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Collapsed, Direction, Error, Origin, Size, Spawn, collapse, size::Lane, tile_value};

/// A grid of exponents, in reading order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    cells: [u8; Size::MAX_CELLS],
}

impl Board {
    /// The most that the tiles of a starting position add up to.
    #[doc(hidden)]
    pub const MAX_START_SUM: u64 = 1 << 35;
    /// A board whose tiles add up to this or more cannot be made or read back.
    pub(crate) const SUM_LIMIT: u64 = 1 << 36;

    /// A board with no tiles.
    pub const fn empty(size: Size) -> Self {
        Self {
            size,
            cells: [0; Size::MAX_CELLS],
        }
    }

    /// A board from one exponent a cell. The tiles must add up to less than 2^36, which leaves
    /// room to play on from the largest starting position.
    pub fn from_cells(size: Size, exponents: &[u8]) -> Result<Self, Error> {
        if exponents.len() != size.cells() {
            return Err(Error::CellCount {
                size,
                found: exponents.len(),
            });
        }
        let mut board = Self::empty(size);
        board.cells[..exponents.len()].copy_from_slice(exponents);
        if board.tile_sum() < Self::SUM_LIMIT {
            Ok(board)
        } else {
            Err(Error::TilesTooLarge)
        }
    }

    /// Reads one base-36 exponent a cell, in either letter case, as `Display` writes them. White
    /// space is skipped, so a board can be written as a grid.
    pub fn parse(size: Size, text: &str) -> Result<Self, Error> {
        let mut exponents = Vec::new();
        for digit in text.chars().filter(|digit| !digit.is_whitespace()) {
            exponents.push(digit.to_digit(36).ok_or(Error::CellSyntax(digit))? as u8);
        }
        Self::from_cells(size, &exponents)
    }

    /// The board's rows and columns.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The exponents in reading order.
    #[inline(always)]
    pub fn cells(&self) -> &[u8] {
        &self.cells[..self.size.cells()]
    }

    /// The indices of the empty cells, in reading order.
    pub fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.size.cells()).filter(|&cell| self.cells[cell] == 0)
    }

    /// The exponent of the highest tile, or 0 on an empty board.
    pub fn top_exponent(&self) -> u8 {
        self.cells().iter().copied().max().unwrap_or(0)
    }

    /// The sum of the numbers on the tiles.
    pub fn tile_sum(&self) -> u64 {
        self.cells()
            .iter()
            .fold(0, |sum, &exponent| sum.saturating_add(tile_value(exponent)))
    }

    /// Whether no direction changes the board.
    pub fn is_dead(&self) -> bool {
        Direction::ALL
            .iter()
            .all(|&direction| self.after(direction).is_none())
    }

    /// The board with one cell set by hand, if a game could still start from it.
    #[doc(hidden)]
    pub fn with_tile(&self, cell: usize, exponent: u8) -> Result<Self, Error> {
        let mut cells = self.cells().to_vec();
        cells[cell] = exponent;
        let board = Self::from_cells(self.size, &cells)?;
        if board.tile_sum() <= Self::MAX_START_SUM {
            Ok(board)
        } else {
            Err(Error::TilesTooLarge)
        }
    }

    /// The board with a new tile, or `None` unless that is a 2 or a 4 on an empty cell.
    pub fn with_spawn(mut self, spawn: Spawn) -> Option<Self> {
        self.place(spawn).then_some(self)
    }

    pub(crate) fn place(&mut self, Spawn { cell, exponent }: Spawn) -> bool {
        let legal = self.cells().get(usize::from(cell)) == Some(&0) && matches!(exponent, 1 | 2);
        if legal {
            self.cells[usize::from(cell)] = exponent;
        }
        legal
    }

    /// What a swipe does, with a trace of every tile, before any spawn.
    pub fn slide(&self, direction: Direction) -> Slide {
        let mut board = *self;
        let mut trace = [Origin::Empty; Size::MAX_CELLS];
        let points = board.collapse_lanes(direction, |lane, line| {
            let cell = |position: u8| lane.cell(position.into()) as u8;
            for (position, origin) in line.trace().iter().enumerate() {
                trace[lane.cell(position)] = match *origin {
                    Origin::Empty => Origin::Empty,
                    Origin::Single(from) => Origin::Single(cell(from)),
                    Origin::Merged(first, second) => Origin::Merged(cell(first), cell(second)),
                };
            }
        });
        Slide {
            board,
            points,
            trace,
        }
    }

    /// The board and points after a swipe and before any spawn, or `None` if nothing moves.
    /// Quicker than [`slide`](Self::slide), as it keeps no trace.
    pub fn after(&self, direction: Direction) -> Option<(Self, u64)> {
        let mut board = *self;
        let points = board.collapse_lanes(direction, |_, _| {})?;
        Some((board, points))
    }

    /// Returns the points, or `None` if nothing moved.
    #[inline]
    fn collapse_lanes(
        &mut self,
        direction: Direction,
        mut observe: impl FnMut(Lane, &Collapsed),
    ) -> Option<u64> {
        let (mut points, mut moved) = (0, false);
        for lane in self.size.lanes(direction) {
            let line = collapse(&lane.read(&self.cells)[..lane.len]);
            for (position, &exponent) in line.cells().iter().enumerate() {
                let cell = &mut self.cells[lane.cell(position)];
                moved |= *cell != exponent;
                *cell = exponent;
            }
            points += line.points();
            observe(lane, &line);
        }
        moved.then_some(points)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digit = |exponent: u8| char::from_digit(exponent.into(), 36).unwrap_or('?');
        self.cells()
            .iter()
            .try_for_each(|&exponent| f.write_char(digit(exponent)))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {self}", self.size)
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.size, self.cells()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (size, cells) = <(Size, Vec<u8>)>::deserialize(deserializer)?;
        Self::from_cells(size, &cells).map_err(de::Error::custom)
    }
}

/// The outcome of a swipe, before any spawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slide {
    board: Board,
    points: Option<u64>,
    trace: [Origin; Size::MAX_CELLS],
}

impl Slide {
    /// The board once the tiles have landed.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The sum of the tiles made by merging.
    pub fn points(&self) -> u64 {
        self.points.unwrap_or(0)
    }

    /// Whether any tile moved. A swipe that moves nothing is not a move.
    pub fn moved(&self) -> bool {
        self.points.is_some()
    }

    /// For each cell, the cells whose tiles ended there.
    pub fn trace(&self) -> &[Origin] {
        &self.trace[..self.board.size.cells()]
    }
}
