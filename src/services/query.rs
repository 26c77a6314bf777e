//! Whatever is asked of the solver or the archive. If the solver fails, its question goes on waiting,
//! and `SolverProgress` stands in its place with a way to try again.

use crate::game::Ticket;

/// The answer to a question, on its way to the [`Query`] that waits for it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reply<T> {
    pub(super) ticket: Ticket,
    pub(super) answer: T,
}

/// The last answer stays until the next one comes, so that asking again does not blank the screen.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Query<T> {
    answer: Option<T>,
    awaited: Option<Ticket>,
}

impl<T> Default for Query<T> {
    fn default() -> Self {
        Self {
            answer: None,
            awaited: None,
        }
    }
}

impl<T: Clone> Query<T> {
    pub fn answer(&self) -> Option<&T> {
        self.answer.as_ref()
    }

    pub fn is_waiting(&self) -> bool {
        self.awaited.is_some()
    }

    /// Any earlier question's answer will be too late.
    pub fn wait_for(&mut self, question: Ticket) {
        self.awaited = Some(question);
    }

    /// Drops the answer, and any that is still on its way.
    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// `None` if the reply is not the one that is awaited.
    pub fn take(&mut self, reply: Reply<T>) -> Option<T> {
        self.awaited.take_if(|awaited| *awaited == reply.ticket)?;
        Some(self.answer.insert(reply.answer).clone())
    }
}
