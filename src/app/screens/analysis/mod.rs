//! The analysis board: any position, edited by hand and rated by the solver. It is not a game, so
//! it banks nothing, and only its address keeps it.

mod model;
mod view;

pub(crate) use model::{Action, Analysis, Mode, Rating};
pub(crate) use view::AnalysisScreen;
