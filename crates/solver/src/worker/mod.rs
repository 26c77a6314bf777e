//! The solver's own thread. The page asks one question at a time, and each gets one answer, so
//! the page cancels a long job simply by not asking for its next part. The page does all the
//! downloading, so no question ever waits behind a download.

pub mod protocol;
mod responder;

pub use responder::Responder;
