use super::{Size, tile_value};

/// Where the tile at a new position came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// No tile ends here.
    Empty,
    /// One tile came from this position.
    Single(u8),
    /// Two equal tiles. The first was nearer the edge.
    Merged(u8, u8),
}

/// A line after [`collapse`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Collapsed {
    len: usize,
    cells: [u8; Size::MAX_SIDE],
    trace: [Origin; Size::MAX_SIDE],
    points: u64,
}

impl Collapsed {
    /// The new exponents.
    #[inline(always)]
    pub fn cells(&self) -> &[u8] {
        &self.cells[..self.len]
    }

    /// For each new position, the original positions that ended there.
    #[inline(always)]
    pub fn trace(&self) -> &[Origin] {
        &self.trace[..self.len]
    }

    /// The sum of the tiles made by merging.
    pub fn points(&self) -> u64 {
        self.points
    }
}

/// Slides one line of exponents toward position zero.
///
/// ```
/// # use game2048_rules as game2048;
/// use game2048::engine::{Origin, collapse};
///
/// let line = collapse(&[1, 1, 2, 0]); // 2 2 4 .
/// assert_eq!(line.cells(), [2, 2, 0, 0]); // 4 4 . .
/// assert_eq!(line.points(), 4);
/// assert_eq!(line.trace()[..2], [Origin::Merged(0, 1), Origin::Single(2)]);
/// ```
///
/// # Panics
///
/// If the line is longer than 16 cells, which no [`Size`] allows.
#[inline]
pub fn collapse(line: &[u8]) -> Collapsed {
    assert!(line.len() <= Size::MAX_SIDE, "a line has at most 16 cells");
    let mut result = Collapsed {
        len: line.len(),
        cells: [0; Size::MAX_SIDE],
        trace: [Origin::Empty; Size::MAX_SIDE],
        points: 0,
    };
    let mut target = 0;
    for (from, &exponent) in line.iter().enumerate() {
        if exponent == 0 {
            continue;
        }
        if let Origin::Single(first) = result.trace[target] {
            if result.cells[target] == exponent {
                let merged = exponent.saturating_add(1);
                result.cells[target] = merged;
                result.trace[target] = Origin::Merged(first, from as u8);
                result.points = result.points.saturating_add(tile_value(merged));
                // Stepping past the result is what stops a tile from merging twice.
                target += 1;
                continue;
            }
            target += 1;
        }
        result.cells[target] = exponent;
        result.trace[target] = Origin::Single(from as u8);
    }
    result
}
