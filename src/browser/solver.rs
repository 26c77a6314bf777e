//! The page's end of the worker. It starts the worker on first use, keeps one question in flight,
//! and gives up on a worker that fails, goes silent or is of another version.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use gloo::{events::EventListener, timers::callback::Timeout, utils::document};
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::Callback;

use super::listen;
use crate::{
    record::envelope,
    state::{Action, SolverFault},
    worker::protocol::{GREETING, Message, NetworkStatus, Question},
};

const PATIENCE_MS: u32 = 10_000;

#[derive(Default)]
pub(super) struct SolverClient {
    send: Callback<Action>,
    me: Weak<RefCell<Self>>,
    worker: Option<(Worker, [EventListener; 2])>,
    has_greeted: bool,
    in_flight: Option<usize>,
    /// Only the latest question is worth asking.
    waiting: Option<(usize, Question)>,
    watchdog: Option<Timeout>,
}

impl SolverClient {
    pub fn new(send: Callback<Action>) -> Rc<RefCell<Self>> {
        Rc::new_cyclic(|me| {
            RefCell::new(Self {
                send,
                me: me.clone(),
                ..Self::default()
            })
        })
    }

    pub fn ask(&mut self, ticket: usize, question: Question) {
        self.waiting = Some((ticket, question));
        if self.worker.is_none() {
            self.worker = self.start();
            self.watch(if self.worker.is_some() {
                SolverFault::Silent
            } else {
                SolverFault::Failed
            });
        }
        self.post();
    }

    fn start(&self) -> Option<(Worker, [EventListener; 2])> {
        // The build writes the hashed names of both files into the page.
        let names = document().get_element_by_id("solver")?;
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(&names.get_attribute("data-network")?);
        let worker = Worker::new_with_options(&names.get_attribute("content")?, &options).ok()?;
        let listeners = ["message", "error"].map(|kind| {
            let me = self.me.clone();
            listen(&worker, kind, move |event| {
                Self::handle(&me, |client| client.receive(event.dyn_ref()))
            })
        });
        Some((worker, listeners))
    }

    /// The action is sent once the client is free again, since it may lead straight to a question.
    fn handle(me: &Weak<RefCell<Self>>, work: impl FnOnce(&mut Self) -> Option<Action>) {
        let Some(me) = me.upgrade() else { return };
        let (action, send) = {
            let mut client = me.borrow_mut();
            (work(&mut client), client.send.clone())
        };
        action.into_iter().for_each(|action| send.emit(action));
    }

    fn receive(&mut self, message: Option<&MessageEvent>) -> Option<Action> {
        let Some(data) = message.map(MessageEvent::data) else {
            return Some(self.give_up(SolverFault::Failed));
        };
        let action = if self.has_greeted {
            match data
                .dyn_ref::<Uint8Array>()
                .and_then(|bytes| postcard::from_bytes(&bytes.to_vec()).ok())
            {
                Some(Message::Answer(answer)) => self
                    .in_flight
                    .take()
                    .map(|ticket| Action::Answered(ticket, answer)),
                Some(Message::Network(status)) => {
                    if status == NetworkStatus::Ready {
                        mark_loaded("network");
                    }
                    Some(Action::Network(status))
                }
                None => return Some(self.give_up(SolverFault::OtherVersion)),
            }
        } else if data == GREETING {
            self.has_greeted = true;
            mark_loaded("worker");
            None
        } else {
            return Some(self.give_up(SolverFault::OtherVersion));
        };
        self.watchdog = None;
        self.post();
        action
    }

    fn post(&mut self) {
        if let (Some((worker, _)), true, None) = (&self.worker, self.has_greeted, self.in_flight)
            && let Some((ticket, question)) = self.waiting.take()
        {
            let _ = worker.post_message(&Uint8Array::from(&envelope::to_bytes(&question)[..]));
            self.in_flight = Some(ticket);
        }
        if self.in_flight.is_some() && self.watchdog.is_none() {
            self.watch(SolverFault::Silent);
        }
    }

    fn watch(&mut self, fault: SolverFault) {
        let (me, wait_ms) = (
            self.me.clone(),
            if fault == SolverFault::Silent {
                PATIENCE_MS
            } else {
                0
            },
        );
        self.watchdog = Some(Timeout::new(wait_ms, move || {
            Self::handle(&me, |client| Some(client.give_up(fault)))
        }));
    }

    fn give_up(&mut self, fault: SolverFault) -> Action {
        if let Some((worker, _)) = self.worker.take() {
            worker.terminate();
        }
        (
            self.has_greeted,
            self.in_flight,
            self.waiting,
            self.watchdog,
        ) = (false, None, None, None);
        Action::SolverFailed(fault)
    }
}

/// The boot script sees this, and has the service worker keep those files for offline use.
fn mark_loaded(part: &str) {
    let _ = document()
        .get_element_by_id("solver")
        .map(|names| names.set_attribute("data-loaded", part));
}
