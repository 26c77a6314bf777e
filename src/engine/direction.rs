use serde::{Deserialize, Serialize};

/// The way a swipe sends the tiles. The order of the variants is part of every stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    /// Toward row 0.
    Up,
    /// Toward the last row.
    Down,
    /// Toward column 0.
    Left,
    /// Toward the last column.
    Right,
}

impl Direction {
    /// Every direction, such that `ALL[direction as usize] == direction`.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// `up`, `down`, `left` or `right`.
    pub const fn name(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }

    /// The name as it stands in a sentence about a move.
    pub(crate) const fn title(self) -> &'static str {
        ["Up", "Down", "Left", "Right"][self as usize]
    }

    pub(crate) const fn from_low_bits(bits: u8) -> Self {
        Self::ALL[(bits & 3) as usize]
    }
}
