//! The best move for a game that is being played somewhere else, move after move.

mod model;
mod view;

pub(crate) use model::{Action, Solve, Step};
pub(crate) use view::SolveScreen;
