//! An endgame played against an exact table.

mod deal;
mod model;
mod view;

pub(crate) use deal::Deal;
pub(crate) use model::{DrillAttempt, Msg};
