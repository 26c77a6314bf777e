use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Error;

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

    /// The directions in the order of the arrow keys, as buttons show them.
    #[doc(hidden)]
    pub const AS_KEYS: [Self; 4] = [Self::Left, Self::Up, Self::Down, Self::Right];

    /// `up`, `down`, `left` or `right`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }

    /// The name as it stands in an English sentence about a move.
    #[doc(hidden)]
    pub const fn title(self) -> &'static str {
        match self {
            Self::Up => "Up",
            Self::Down => "Down",
            Self::Left => "Left",
            Self::Right => "Right",
        }
    }

    pub(crate) const fn from_low_bits(bits: u8) -> Self {
        Self::ALL[(bits & 3) as usize]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a name in either letter case.
impl FromStr for Direction {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut all = Self::ALL.into_iter();
        all.find(|direction| direction.name().eq_ignore_ascii_case(text))
            .ok_or(Error::UnknownDirection)
    }
}
