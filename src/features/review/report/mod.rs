//! The review that fills in beside a replay.

mod chart;
mod model;
mod moments;
pub(crate) mod pattern;
mod source;
mod takeaways;
mod view;

pub(crate) use model::{Review, Stage};
pub(super) use moments::MoveHeading;
pub(super) use view::ReviewPane;
