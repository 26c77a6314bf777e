//! The page's end of the worker. It starts the worker on first use, keeps one message in flight,
//! and gives up on a worker that fails, goes silent or is of another version.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use futures::{
    StreamExt,
    channel::mpsc,
    future::{AbortHandle, abortable},
};
use gloo::{
    events::EventListener,
    timers::callback::Timeout,
    utils::{document, window},
};
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::Callback;

use super::{download::Asset, listen, plain_object, property};
use crate::{
    game::Ticket,
    record::{Error, envelope},
    services::solver::{Action, NetworkStatus, SolverFault},
    worker::protocol::{
        Answer, GREETING, NETWORK_FIELD, NetworkFault, Question, ReadReplay, Reply,
    },
};

pub(super) const PATIENCE_MS: u32 = 10_000;
/// A worker that has had nothing to do for this long is ended, which gives its memory back.
const IDLE_MS: u32 = 180_000;

/// What the worker is doing.
#[derive(Default)]
enum Activity {
    #[default]
    Absent,
    Downloading,
    /// It has its code, and has not yet greeted the page.
    Starting,
    Idle,
    Answering(Ticket),
    TakingNetwork,
}

#[derive(Default)]
pub(crate) struct SolverClient {
    send: Callback<Action>,
    worker: RefCell<Option<(Worker, [EventListener; 2])>>,
    activity: RefCell<Activity>,
    /// Only the latest question is worth asking.
    question: RefCell<Option<(Ticket, Question)>>,
    /// The network's file, from its arrival until the worker can take it.
    network: RefCell<Option<Uint8Array>>,
    network_download: RefCell<Option<AbortHandle>>,
    /// After a failure, the browser's cache is not to be trusted.
    has_failed: Cell<bool>,
    timer: Cell<Option<Timeout>>,
}

impl SolverClient {
    pub fn new(send: Callback<Action>) -> Rc<Self> {
        Rc::new(Self {
            send,
            ..Self::default()
        })
    }

    pub fn ask(self: &Rc<Self>, ticket: Ticket, question: Question) {
        self.question.replace(Some((ticket, question)));
        self.go_on();
    }

    pub fn load_network(self: &Rc<Self>, insisted: bool) {
        let (download, handle) = abortable(self.clone().download_network(insisted));
        self.network_download.replace(Some(handle));
        spawn_local(async move { _ = download.await });
    }

    async fn download_network(self: Rc<Self>, insisted: bool) {
        let report = |status| self.send.emit(Action::Network(status));
        let Some(asset) = Asset::named("solver", "network") else {
            return report(NetworkStatus::NotDownloaded);
        };
        let saves_data =
            property(&property(&window().navigator(), "connection"), "saveData").is_truthy();
        if saves_data && !insisted && !asset.is_cached().await {
            self.network_download.take();
            return report(NetworkStatus::Withheld);
        }
        let file = asset
            .download(insisted, &|percent| report(NetworkStatus::Loading(percent)))
            .await;
        self.network_download.take();
        if file.is_none() {
            return report(NetworkStatus::NotDownloaded);
        }
        self.network.replace(file);
        self.go_on();
    }

    /// Gives the worker its next piece of work, and starts it first if need be.
    fn go_on(self: &Rc<Self>) {
        let mut activity = self.activity.borrow_mut();
        match *activity {
            Activity::Absent
                if self.question.borrow().is_some() || self.network.borrow().is_some() =>
            {
                *activity = Activity::Downloading;
                spawn_local(self.clone().start());
            }
            Activity::Idle => {
                if let Some(file) = self.network.take() {
                    self.post(&plain_object(&[(NETWORK_FIELD, file.into())]));
                    *activity = Activity::TakingNetwork;
                } else if let Some((ticket, question)) = self.question.take() {
                    self.post(&Uint8Array::from(&envelope::to_bytes(&question)[..]));
                    *activity = Activity::Answering(ticket);
                } else {
                    self.after(IDLE_MS, Self::rest);
                }
            }
            _ => {}
        }
    }

    async fn start(self: Rc<Self>) {
        let progress = |percent| self.send.emit(Action::Downloading(Some(percent)));
        let worker = create_worker("solver", self.has_failed.get(), &progress).await;
        self.send.emit(Action::Downloading(None));
        let Some((worker, code)) = worker else {
            return self.give_up(SolverFault::NotDownloaded);
        };
        let listeners = ["message", "error"].map(|kind| {
            let client = self.clone();
            listen(&worker, kind, move |event| {
                client
                    .clone()
                    .receive(event.dyn_ref().map(MessageEvent::data))
            })
        });
        self.worker.replace(Some((worker, listeners)));
        self.activity.replace(Activity::Starting);
        self.post(&code);
    }

    fn post(self: &Rc<Self>, message: &JsValue) {
        if let Some((worker, _)) = &*self.worker.borrow() {
            let _ = worker.post_message(message);
        }
        self.after(PATIENCE_MS, |client| client.give_up(SolverFault::Silent));
    }

    /// `None` is an error in the worker.
    fn receive(self: Rc<Self>, data: Option<JsValue>) {
        let bytes = data
            .as_ref()
            .and_then(JsValue::dyn_ref::<Uint8Array>)
            .map(Uint8Array::to_vec);
        let reply = bytes.and_then(|bytes| postcard::from_bytes(&bytes).ok());
        let action = match (self.activity.replace(Activity::Idle), data, reply) {
            // Only a lack of memory stops it there. A new worker can still answer without.
            (Activity::TakingNetwork, None, _) => {
                self.end_worker();
                Some(Action::Network(NetworkStatus::TooBig))
            }
            (_, None, _) => return self.give_up(SolverFault::Crashed),
            (Activity::Starting, Some(greeting), _) if greeting == GREETING => {
                self.has_failed.set(false);
                mark_loaded("worker");
                None
            }
            (Activity::Answering(ticket), _, Some(Reply::Answer(answer))) => {
                Some(Action::Answered(ticket, answer))
            }
            (Activity::TakingNetwork, _, Some(Reply::Network(outcome))) => {
                Some(Action::Network(match outcome {
                    Ok(()) => {
                        mark_loaded("network");
                        NetworkStatus::Ready
                    }
                    Err(NetworkFault::Damaged) => NetworkStatus::NotDownloaded,
                    Err(NetworkFault::TooBig) => NetworkStatus::TooBig,
                }))
            }
            _ => return self.give_up(SolverFault::OtherVersion),
        };
        if let Some(action) = action {
            self.send.emit(action);
        }
        self.go_on();
    }

    fn after(self: &Rc<Self>, milliseconds: u32, work: fn(&Rc<Self>)) {
        let client = self.clone();
        self.timer.set(Some(Timeout::new(milliseconds, move || {
            work(&client.clone())
        })));
    }

    fn rest(self: &Rc<Self>) {
        if self.network_download.borrow().is_none() {
            self.end_worker();
            self.send.emit(Action::Rested);
        }
    }

    fn end_worker(&self) {
        if let Some((worker, _)) = self.worker.take() {
            worker.terminate();
        }
        self.activity.take();
        self.timer.take();
    }

    fn give_up(&self, fault: SolverFault) {
        self.end_worker();
        self.network_download.take().inspect(AbortHandle::abort);
        self.question.take();
        self.network.take();
        self.has_failed.set(true);
        self.send.emit(Action::Failed(fault));
    }
}

/// A worker, with the code that it waits to be sent. `name` is the id of the element that names its files.
pub(super) async fn create_worker(
    name: &str,
    is_retry: bool,
    progress: &dyn Fn(u8),
) -> Option<(Worker, Uint8Array)> {
    let script = Asset::named(name, "script")?;
    if is_retry {
        script.download(is_retry, &|_| {}).await;
    }
    let code = Asset::named(name, "code")?
        .download(is_retry, progress)
        .await?;
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    Some((
        Worker::new_with_options(&script.address, &options).ok()?,
        code,
    ))
}

/// The boot script sees this, and has the service worker keep the network for offline use.
fn mark_loaded(part: &str) {
    let _ = document()
        .get_element_by_id("solver")
        .filter(|names| part == "network" || !names.has_attribute("data-loaded"))
        .map(|names| names.set_attribute("data-loaded", part));
}

/// Has a worker of its own read a file, so that no other question is displaced. `None` if it cannot.
pub(crate) async fn read(file: Vec<u8>) -> Option<Result<Option<ReadReplay>, Error>> {
    let (actions, mut received) = mpsc::unbounded();
    let client = SolverClient::new(Callback::from(move |action| {
        _ = actions.unbounded_send(action)
    }));
    client.ask(Ticket::default(), Question::Read(file));
    let outcome = loop {
        match received.next().await? {
            Action::Answered(_, Answer::Read(outcome)) => break Some(outcome),
            Action::Failed(_) => break None,
            _ => {}
        }
    };
    client.end_worker();
    outcome
}
