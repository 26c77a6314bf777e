//! An endgame played against an exact table.

mod model;
mod view;

pub(crate) use model::{Action, DrillAttempt};
pub(crate) use view::DrillScreen;
