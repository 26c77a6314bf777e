//! The player's games: how they add up, how they change over time, and the list of them.

mod chart;
mod deleting;
mod files;
mod games;
mod model;
mod statistics;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod trend;
mod view;
mod words;

pub(crate) use deleting::{DeletionMsg, update_deletion};
pub(crate) use model::{History, Msg};
pub(crate) use trend::{Measure, Trend};
pub(crate) use words::ENGLISH;
