//! Pictures of other games, on their way to being read.

use std::rc::Rc;

use game2048_reader::{Reading, Refusal};

use super::solver::SolverFault;
use crate::{reducer::Action, saves::Upload};

pub(crate) const MOST_MEGABYTES: u64 = 50;
pub(crate) const MOST_MEGAPIXELS: u64 = 110;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Source {
    File(Upload),
    /// Another app has shared it, and the service worker holds it.
    Shared,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Screenshot {
    pub reading: Reading,
    /// The part that shows the board, as an address for an `img`.
    pub cutting: Rc<str>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fault {
    Refused(Refusal),
    TooLarge,
    /// The browser cannot decode it.
    Unreadable,
    /// The browser's privacy settings keep the page from reading a canvas.
    CanvasHidden,
    Worker(SolverFault),
}

pub(crate) type Outcome = Result<Screenshot, Fault>;
pub(crate) type Deliver = Box<dyn FnOnce(Outcome) -> Action>;
