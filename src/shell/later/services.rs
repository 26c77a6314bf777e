//! Carries out the features' effects.

use std::{any::Any, cell::Cell, rc::Rc};

use gloo::{timers::callback::Timeout, utils::window};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use crate::{
    browser::{
        call_async, database::IndexedDb, files, focus::element, host, now, property, screenshot,
        share, solver::SolverClient,
    },
    game::{self, Notice, notices::Kind},
    record::Error,
    saves::{News, Request, Saver, Storage, Surroundings},
    services::{Action, Effect, sharing::Outcome},
    shell::loading::Services,
    text::{Language, Message},
    worker::protocol::ReadReplay,
};

/// A browser writes the journal to disk late, so the archive follows it within this time.
const SYNC_MS: u32 = 1_000;

struct InBrowser {
    dispatch: Callback<game::Action>,
    storage: Rc<Storage>,
    is_sync_due: Cell<bool>,
    solver: Rc<SolverClient>,
}

struct AroundStorage {
    dispatch: Callback<game::Action>,
    solver: Rc<SolverClient>,
}

#[async_trait::async_trait(?Send)]
impl Surroundings for AroundStorage {
    fn now(&self) -> u64 {
        now()
    }

    fn tell(&self, news: News) {
        self.dispatch.emit(news.into());
    }

    async fn read_aside(&self, file: Vec<u8>) -> Option<Result<Option<ReadReplay>, Error>> {
        self.solver.read(file).await
    }
}

pub(super) fn start(saver: Rc<Saver>, dispatch: Callback<game::Action>) -> Box<dyn Services> {
    if host::forgets_storage() {
        let open = Action::anywhere((), |(), context| context.page.emit(Effect::OpenOwnPage));
        let notice = Notice::new(Kind::Lasting, vec![Message::FRAME_FORGETS]);
        dispatch.emit(notice.offering(Message::OPEN_OWN_PAGE, open).into());
    }
    let solver = Rc::new(SolverClient::new(dispatch.reform(Into::into)));
    let surroundings = Box::new(AroundStorage {
        dispatch: dispatch.clone(),
        solver: solver.clone(),
    });
    Box::new(Rc::new(InBrowser {
        storage: Storage::new(saver, Box::new(IndexedDb::default()), surroundings).into(),
        is_sync_due: Cell::new(false),
        solver,
        dispatch,
    }))
}

impl InBrowser {
    /// Runs the action that some work ends in, if any.
    fn spawn<A: Into<game::Action>>(&self, work: impl Future<Output = Option<A>> + 'static) {
        let dispatch = self.dispatch.clone();
        spawn_local(async move {
            if let Some(action) = work.await {
                dispatch.emit(action.into());
            }
        });
    }
}

impl Services for Rc<InBrowser> {
    fn perform(&self, effect: Box<dyn Any>, language: Option<Language>) {
        let Ok(effect) = effect.downcast() else {
            return;
        };
        match *effect {
            Effect::Archive(job) => self.spawn(job(self.storage.clone())),
            Effect::PersistStorage => spawn_local(async {
                let storage = property(&window().navigator(), "storage");
                // If it is refused, the offer of a backup is all that can be done.
                let _ = call_async(&storage, "persist", &JsValue::UNDEFINED).await;
            }),
            Effect::Ask(ticket, question) => self.solver.ask(ticket, question),
            Effect::Prefetch(piece) => self.solver.prefetch(piece),
            Effect::Share(shared) => self.spawn(async { share::share(shared, language?).await }),
            Effect::SaveLink(fragment) => {
                let (name, parts) = (
                    "2048-game.txt".into(),
                    [host::link_to(&fragment).into()].into(),
                );
                self.perform(Box::new(Effect::Download { name, parts }), None);
            }
            Effect::CopyEmbedCode => {
                self.spawn(async { Some(share::copy(host::embed_code()).await) })
            }
            Effect::Download { name, parts } => self.spawn(async move {
                files::save(&name, &parts)
                    .await
                    .is_err()
                    .then_some(Outcome::NotDownloaded)
            }),
            Effect::OpenOwnPage => host::open_own_page(),
            Effect::PickFiles => files::pick(""),
            Effect::PickPicture => files::pick("image/*"),
            Effect::ReadScreenshot(source, deliver) => {
                self.spawn(async { Some(deliver(screenshot::read(source).await)) })
            }
            Effect::RevealBoard => _ = element(".screen").map(|screen| screen.set_scroll_top(0)),
        }
    }

    fn sync_after(&self, request: &Request) {
        let delay_ms = match request {
            Request::CatchUp | Request::HoldOn => return,
            // A replay may turn out to be of a game that is kept already, which its address should say.
            Request::Keep(_) => 0,
            _ => SYNC_MS,
        };
        if !self.is_sync_due.replace(true) || delay_ms == 0 {
            let services = Rc::downgrade(self);
            Timeout::new(delay_ms, move || {
                _ = services.upgrade().map(|services| services.sync_if_due())
            })
            .forget();
        }
    }

    fn sync_if_due(&self) {
        if self.is_sync_due.replace(false) {
            let storage = self.storage.clone();
            spawn_local(async move { _ = storage.run(storage.sync()).await });
        }
    }
}
