//! Find the better move: the player's own mistakes as they fall due, and then new positions.

mod model;
mod view;

pub(crate) use model::{Action, Puzzles};

pub(super) const PATH: &str = "/puzzles";
