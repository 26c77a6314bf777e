//! A game stepped through, with its review.

mod lines;
mod model;
pub(crate) mod review;
mod scrubber;
mod stepping;
mod transport;
mod view;

pub(crate) use model::{Action, Study, Viewer};
pub(crate) use view::ViewerScreen;
