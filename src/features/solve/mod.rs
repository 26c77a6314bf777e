//! Solve my board: any position, entered, pasted or read from a picture, and rated by the solver move after move. It is
//! not a game, so it earns nothing.

mod advice;
mod entering;
mod keeping;
mod landings;
mod model;
mod palette;
mod picture;
mod state;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod typing;
mod undo;
mod view;
mod words;

pub(crate) use model::{Msg, Solve};
pub(crate) use state::{NewTiles, Phase, SolveState};
pub(crate) use words::ENGLISH;
