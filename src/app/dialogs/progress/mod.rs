//! Accuracy, habits and big tiles, week by week, in finished classic games.

mod model;
mod view;

pub(crate) use model::{Action, Measure, Progress};
pub(super) use view::ProgressView;
