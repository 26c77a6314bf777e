//! Joins the game to the browser, and the features to both. The reducer is `State::reduce`, in `state.rs`.
//!
//! All but `lazy/` is in the first download, which reaches the rest only through [`FeaturesModule`].

mod effects;
mod first_screen;
mod input;
mod journal;
mod language;
mod lazy;
mod loading;
mod runtime;
mod state;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod testing;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod waiting;

pub(crate) use lazy::FeatureMsg;
pub use lazy::features_module;
pub use loading::{FeaturesModule, Link};
pub(crate) use runtime::Runtime;
pub(crate) use state::{Download, Msg};
