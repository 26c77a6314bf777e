use super::Size;

/// Why a size, odds, direction or board was refused. Its text is fit to show to a player.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize,
)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Error {
    /// The text is not a size such as `4x4` or `5`.
    #[error("a size is rows x columns, such as 4x4")]
    SizeSyntax,
    /// A side is shorter than 2 or longer than 16.
    #[error("a board has 2 to 16 rows and columns")]
    SizeRange,
    /// The text is neither `classic` nor `rare`.
    #[error("the odds must be classic or rare")]
    UnknownOdds,
    /// The number of cells does not match the size.
    #[error("a {size} board has {} cells, not {found}", size.cells())]
    CellCount {
        /// The size asked for.
        size: Size,
        /// The number of cells given.
        found: usize,
    },
    /// A character is not a base-36 digit.
    #[error("a board cell is 0-9 or a-z, not “{0}”")]
    CellSyntax(char),
    /// The tiles are too large to be spelt or scored.
    #[error("the board's tiles add up to more than 2^35")]
    TilesTooLarge,
    /// The text is not the name of a direction.
    #[error("a direction is up, down, left or right")]
    UnknownDirection,
}
