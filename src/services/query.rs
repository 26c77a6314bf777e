//! A question to the solver, the archive or the picture reader, and its answer. If the solver fails, its question goes
//! on waiting, and `SolverProgress` stands in the answer's place with a way to try again.

use super::{Ask, Context, FeatureEffect, archive, screenshot, solver::Asked};
use crate::{
    reducer::{Action, Env, Ticket},
    saves::Storage,
};

/// The answer to a question, on its way to the [`Query`] that waits for it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reply<T> {
    ticket: Ticket,
    answer: T,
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

impl<T: Clone + 'static> Query<T> {
    pub fn answer(&self) -> Option<&T> {
        self.answer.as_ref()
    }

    pub fn is_waiting(&self) -> bool {
        self.awaited.is_some()
    }

    /// `reply` makes the message that brings the answer back, to be given to [`take`](Self::take).
    pub fn ask_solver<M: Into<Action> + 'static>(
        &mut self,
        ask: Ask<T>,
        reply: fn(Reply<T>) -> M,
        cx: &mut Context,
    ) {
        let (ticket, Ask { question, read }) = (self.next_ticket(cx.env), ask);
        let reply = Box::new(move |answer| {
            read(answer).map(|answer| reply(Reply { ticket, answer }).into())
        });
        cx.solver.put(
            Asked {
                ticket,
                question,
                reply,
            },
            cx.env,
        );
    }

    pub fn ask_archive<M: Into<Action> + 'static>(
        &mut self,
        job: impl AsyncFnOnce(&Storage) -> T + 'static,
        reply: fn(Reply<T>) -> M,
        env: &mut Env,
    ) {
        let ticket = self.next_ticket(env);
        archive::request(
            async move |storage| {
                reply(Reply {
                    ticket,
                    answer: job(storage).await,
                })
            },
            env,
        );
    }

    /// The answer to any earlier question will be ignored.
    fn next_ticket(&mut self, env: &mut Env) -> Ticket {
        *self.awaited.insert(env.ticket())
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

impl Query<screenshot::Outcome> {
    pub fn ask_reader<M: Into<Action> + 'static>(
        &mut self,
        source: screenshot::Source,
        reply: fn(Reply<screenshot::Outcome>) -> M,
        env: &mut Env,
    ) {
        let ticket = self.next_ticket(env);
        let deliver = move |answer| reply(Reply { ticket, answer }).into();
        env.emit(FeatureEffect::ReadScreenshot(source, Box::new(deliver)));
    }
}
