use std::{fmt, str::FromStr};

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use super::{Board, Error};

/// How often a new tile is a 4 rather than a 2.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Odds {
    /// A new tile is a 4 one time in 10.
    #[default]
    Classic,
    /// A new tile is a 4 one time in 64.
    Rare,
}

impl Odds {
    /// A new tile is a 4 one time in this many.
    pub const fn one_four_in(self) -> u32 {
        match self {
            Self::Classic => 10,
            Self::Rare => 64,
        }
    }

    /// `classic` or `rare`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Rare => "rare",
        }
    }

    /// The two exponents that can spawn, each with its chance.
    pub fn chances(self) -> [(u8, f64); 2] {
        let four = self.four_chance();
        [(1, 1.0 - four), (2, four)]
    }

    #[doc(hidden)]
    pub fn four_chance(self) -> f64 {
        1.0 / f64::from(self.one_four_in())
    }
}

impl fmt::Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Odds {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut all = [Self::Classic, Self::Rare].into_iter();
        all.find(|odds| odds.name().eq_ignore_ascii_case(text))
            .ok_or(Error::UnknownOdds)
    }
}

/// A new tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spawn {
    /// The new tile's cell, in reading order.
    pub cell: u8,
    /// 1 for a 2, or 2 for a 4.
    pub exponent: u8,
}

/// The stream of new tiles. Stored games and seeds depend on every detail here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spawner {
    generator: Xoshiro256PlusPlus,
    pub odds: Odds,
}

impl Spawner {
    pub fn new(seed: u64, odds: Odds) -> Self {
        Self {
            generator: Xoshiro256PlusPlus::seed_from_u64(seed),
            odds,
        }
    }

    /// Uses one random number, or none on a full board. The mapping is our own because rand's
    /// range sampling may change between its releases.
    pub fn draw(&mut self, board: &Board) -> Option<Spawn> {
        let empty = board.empty_cells().count() as u64;
        if empty == 0 {
            return None;
        }
        let number = self.generator.next_u64();
        let scale = |half: u64, range: u64| (half * range) >> 32;
        let cell = board
            .empty_cells()
            .nth(scale(number >> 32, empty) as usize)?;
        let four = scale(number & 0xffff_ffff, self.odds.one_four_in().into()) == 0;
        Some(Spawn {
            cell: cell as u8,
            exponent: 1 + u8::from(four),
        })
    }
}
