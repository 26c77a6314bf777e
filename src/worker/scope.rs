//! The worker's side of the conversation, and the loading of the network.

use std::{cell::RefCell, rc::Rc};

use js_sys::{Date, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::{
    download::download,
    protocol::{GREETING, Message, NetworkStatus, Question},
    thinker::Thinker,
};
use crate::{
    engine::Size,
    record::{Record, envelope},
    solver::Network,
};

const RETRY_AFTER_MS: f64 = 30_000.0;

#[derive(Default)]
struct Worker {
    thinker: Thinker,
    network: NetworkStatus,
    failed_at: f64,
    /// A review waits for the network. Everything else makes do with the heuristic meanwhile.
    waiting: Option<Question>,
}

/// Starts listening to the page.
pub fn start() {
    let worker = Rc::new(RefCell::new(Worker::default()));
    let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        let question = postcard::from_bytes(&Uint8Array::new(&event.data()).to_vec());
        receive(
            &worker,
            question.expect_throw("the page asked something unknown"),
        );
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    scope().post_message(&GREETING.into()).unwrap_throw();
}

fn receive(shared: &Rc<RefCell<Worker>>, question: Question) {
    let mut worker = shared.borrow_mut();
    let size = match &question {
        Question::Rate { board, .. } => Some(board.size()),
        Question::Play { from, .. } => Some(from.board.size()),
        Question::Review(code) => Record::from_code(code)
            .ok()
            .map(|record| record.start().size()),
        Question::ReviewMore => None,
    };
    let may_retry = worker.network == NetworkStatus::Unavailable
        && Date::now() - worker.failed_at > RETRY_AFTER_MS;
    if size == Some(Size::CLASSIC) && (worker.network == NetworkStatus::Unasked || may_retry) {
        worker.report(NetworkStatus::Loading(0));
        wasm_bindgen_futures::spawn_local(load_network(shared.clone()));
    }
    if size == Some(Size::CLASSIC)
        && matches!(
            (&question, worker.network),
            (Question::Review(_), NetworkStatus::Loading(_))
        )
    {
        worker.waiting = Some(question);
    } else {
        worker.answer(question);
    }
}

async fn load_network(worker: Rc<RefCell<Worker>>) {
    // The page passes the file's name, which holds its hash, as the worker's own name.
    let file = download(&scope().name(), &|percent| {
        worker.borrow_mut().report(NetworkStatus::Loading(percent))
    })
    .await;
    let mut worker = worker.borrow_mut();
    if let Some(network) = file.ok().and_then(|file| Network::from_bytes(&file).ok()) {
        worker.thinker.solver.set_network(network);
        worker.report(NetworkStatus::Ready);
    } else {
        worker.failed_at = Date::now();
        worker.report(NetworkStatus::Unavailable);
    }
    if let Some(question) = worker.waiting.take() {
        worker.answer(question);
    }
}

impl Worker {
    fn answer(&mut self, question: Question) {
        post(&Message::Answer(self.thinker.answer(question, &Date::now)));
    }

    fn report(&mut self, status: NetworkStatus) {
        self.network = status;
        post(&Message::Network(status));
    }
}

fn post(message: &Message) {
    scope()
        .post_message(&Uint8Array::from(&envelope::to_bytes(message)[..]))
        .unwrap_throw();
}

pub(super) fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
