use std::fmt;

use super::Size;

/// Why a size, odds or board was refused. Its text is fit to show to a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The text is not a size such as `4x4` or `5`.
    SizeSyntax,
    /// A side is shorter than 2 or longer than 16.
    SizeRange,
    /// The text is neither `classic` nor `rare`.
    UnknownOdds,
    /// The number of cells does not match the size.
    CellCount {
        /// The size asked for.
        size: Size,
        /// The number of cells given.
        found: usize,
    },
    /// A character is not a base-36 digit.
    CellSyntax(char),
    /// The tiles are too large to be spelt or scored.
    TilesTooLarge,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SizeSyntax => f.write_str("a size is rows x columns, such as 4x4"),
            Self::SizeRange => f.write_str("a board has 2 to 16 rows and columns"),
            Self::UnknownOdds => f.write_str("the odds must be classic or rare"),
            Self::CellCount { size, found } => {
                write!(f, "a {size} board has {} cells, not {found}", size.cells())
            }
            Self::CellSyntax(found) => write!(f, "a board cell is 0-9 or a-z, not “{found}”"),
            Self::TilesTooLarge => f.write_str("the board's tiles add up to more than 2^35"),
        }
    }
}

impl std::error::Error for Error {}
