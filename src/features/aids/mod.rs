//! Hints and autoplay, beneath the board of the first screen.

mod autoplay;
mod model;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod view;
mod words;

pub(crate) use model::{Aid, Aids, Assist, Msg};
pub(crate) use view::hint_button;
pub(crate) use words::ENGLISH;
