//! Pictures of other games, on their way to being read.

use std::rc::Rc;

use super::{Effect, Reply, solver::SolverFault};
use crate::{
    game::{self, Page, Ticket},
    reader::{Reading, Refusal},
    saves::Upload,
};

pub(crate) const MOST_MEGABYTES: u64 = 25;
pub(crate) const MOST_MEGAPIXELS: u64 = 50;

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
    Worker(SolverFault),
}

pub(crate) type Outcome = Result<Screenshot, Fault>;
pub(crate) type Deliver = Box<dyn FnOnce(Outcome) -> game::Action>;

/// Has a picture read, for a [`Query`](super::Query) to wait for.
pub(crate) fn read<A: Into<game::Action> + 'static>(
    source: Source,
    reply: fn(Reply<Outcome>) -> A,
    page: &mut Page,
) -> Ticket {
    let ticket = page.ticket();
    let deliver = move |answer| reply(Reply { ticket, answer }).into();
    page.emit(Effect::ReadScreenshot(source, Box::new(deliver)));
    ticket
}
