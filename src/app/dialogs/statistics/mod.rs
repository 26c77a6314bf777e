//! The player's finished games, added up.

mod model;
mod view;

pub(crate) use model::{Action, StatisticsPanel};
pub(super) use view::StatisticsView;
