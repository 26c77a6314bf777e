//! Starting a game of any size and odds.

mod model;
mod view;

pub(crate) use model::{Action, Setup};
pub(super) use view::SetupView;
