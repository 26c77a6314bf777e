//! Joins the game to the browser, and the features to both.
//!
//! All but `later/` is in the first download, which reaches the rest only through [`Later`].

mod effects;
mod input;
mod language;
mod later;
mod loading;
mod runtime;
mod state;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use later::later;
pub use loading::{Later, Link};
pub(crate) use runtime::Runtime;
