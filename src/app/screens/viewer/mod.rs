//! A game stepped through, as a replay or with its review.

mod chart;
mod lines;
mod model;
mod moments;
pub(crate) mod pattern;
mod review;
mod review_view;
mod reviewing;
mod scrubber;
mod takeaways;
mod view;

pub(crate) use model::{Action, Study, Viewer};
pub(crate) use review::{Review, Stage};
pub(crate) use view::ViewerScreen;
