//! The board tool: any position, entered or pasted, and rated by the solver move after move. It is
//! not a game, so it earns nothing.

mod advice;
mod entering;
mod landings;
mod model;
mod typing;
mod undo;
mod view;

pub(crate) use model::{Action, NewTiles, Solve, Step};
pub(crate) use view::SolveScreen;
