//! Find the better move: the player's own mistakes as they fall due, and then new positions.

mod model;
mod set;
mod view;

pub(crate) use model::{Action, Puzzles};
pub(crate) use set::Set;

pub(super) const PATH: &str = "/puzzles";
