//! The list of games.

mod model;
mod view;

pub(crate) use model::{Action, History};
pub(super) use view::HistoryView;
