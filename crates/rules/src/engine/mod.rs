//! The rules of 2048, and nothing else.
//!
//! A cell holds an exponent: 0 is empty, 1 is the tile 2, 11 is 2048. [`collapse`] is the only
//! place where tiles move or merge. A [`Board`] applies it to each line, and a [`Game`] adds the
//! spawns and the score.

mod board;
mod direction;
mod error;
mod game;
mod line;
mod size;
mod spawn;

pub use board::{Board, Slide};
pub use direction::Direction;
pub use error::Error;
pub use game::Snapshot;
pub use game::{Game, Turn};
pub use line::{Collapsed, Origin, collapse};
pub use size::Lane;
pub use size::Size;
pub use spawn::Spawner;
pub use spawn::{Odds, Spawn};

/// The exponent of the tile that wins the game, 2048.
pub const WINNING_EXPONENT: u8 = 11;

/// The number printed on a tile, or 0 for an empty cell.
pub const fn tile_value(exponent: u8) -> u64 {
    match exponent {
        0 => 0,
        1..64 => 1 << exponent,
        _ => u64::MAX,
    }
}

/// The points that building a tile from 2s scores.
pub fn points_to_make(exponent: u8) -> u64 {
    u64::from(exponent.saturating_sub(1)).saturating_mul(tile_value(exponent))
}
