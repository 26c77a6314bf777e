//! A game stepped through, with its review.

mod lines;
mod model;
mod opening;
pub(crate) mod report;
mod scrubber;
mod stepping;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod transport;
mod view;
mod words;

pub(crate) use model::{Msg, Request, Study, Viewer};
pub(crate) use opening::{Opened, Opening};
pub(crate) use words::ENGLISH;
