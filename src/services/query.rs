//! Whatever is asked of the solver or the archive, with its wait, its failure and its retry.

use crate::{
    game::{self, Notice, Page, Ticket},
    text::Message,
};

/// The answer to a question, on its way to the [`Query`] that waits for it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reply<T> {
    pub(super) ticket: Ticket,
    pub outcome: Result<T, Fault>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fault {
    pub cause: Message,
    /// It is not news if the last question failed too.
    pub is_news: bool,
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
    pub fn take(&mut self, reply: Reply<T>) -> Option<Result<T, Fault>> {
        self.awaited.take_if(|awaited| *awaited == reply.ticket)?;
        if let Ok(answer) = &reply.outcome {
            self.answer = Some(answer.clone());
        }
        Some(reply.outcome)
    }

    /// The same, and a failure is told, with `retry` on offer.
    pub fn take_or_offer(
        &mut self,
        reply: Reply<T>,
        retry: impl Into<game::Action>,
        page: &mut Page,
    ) -> Option<T> {
        let offer =
            |fault: Fault| page.tell(Notice::alert(fault.cause).offering(Message::RETRY, retry));
        self.take(reply)?.map_err(offer).ok()
    }
}
