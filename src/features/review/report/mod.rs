//! The review that fills in beside a replay.

mod chart;
mod model;
mod moments;
mod source;
mod story;
mod takeaways;
mod view;

pub(crate) use model::{Review, Stage};
pub(super) use moments::MoveHeading;
pub(crate) use story::{named_cells, reason, told};
pub(super) use view::ReviewPane;
