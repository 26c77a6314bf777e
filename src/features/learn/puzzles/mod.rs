//! Find the better move: the player's own mistakes as they fall due, and then new positions.

mod model;
mod set;
mod view;

pub(crate) use model::{Msg, Puzzles};
pub(crate) use set::{ON_HABIT, Set};
