//! The solver's own thread. The page asks one question at a time, and each gets one answer, so
//! the page cancels a long job simply by not asking for its next part. The page does all the
//! downloading, so no question ever waits behind a download.

pub(crate) mod protocol;
#[cfg(any(feature = "worker", test))]
pub(crate) mod reading;
#[cfg(any(feature = "worker", test))]
pub(crate) mod responder;
#[cfg(feature = "worker")]
mod scope;

#[cfg(feature = "worker")]
pub use scope::start;
