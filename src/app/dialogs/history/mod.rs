//! The player's games: how they add up, how they change over time, and the list of them.

mod chart;
mod files;
mod games;
mod model;
mod statistics;
mod trend;
mod view;

pub(crate) use model::{Action, History};
pub(crate) use trend::{Measure, Trend};
pub(super) use view::HistoryView;
