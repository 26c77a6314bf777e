//! Carries out the features' effects.

use std::{cell::Cell, rc::Rc};

use game2048_rules::record::{Error, Runs};
use gloo::{timers::callback::Timeout, utils::window};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::FeatureMsg;
use crate::{
    browser::{
        call_async, database::IndexedDb, files, focus::element, host, now, property, screenshot,
        share, solver::SolverClient,
    },
    reducer::{Action, Notice, Opaque, notices::Kind},
    saves::{JournalRequest, Saver, Storage, StorageEvent, StorageHost},
    services::{FeatureEffect, archive, sharing},
    shell::loading::Services,
    text::{Language, Message},
};

/// A browser writes the journal to disk late, so the archive follows it within this time.
const SYNC_MS: u32 = 1_000;

struct InBrowser {
    dispatch: Callback<Action>,
    storage: Rc<Storage>,
    is_sync_due: Cell<bool>,
    solver: Rc<SolverClient>,
}

struct BrowserHost {
    dispatch: Callback<Action>,
    solver: Rc<SolverClient>,
}

#[async_trait::async_trait(?Send)]
impl StorageHost for BrowserHost {
    fn now(&self) -> u64 {
        now()
    }

    fn tell(&self, event: StorageEvent) {
        self.dispatch.emit(archive::Msg::Storage(event).into());
    }

    async fn read_aside(&self, file: Vec<u8>) -> Option<Result<Option<Runs>, Error>> {
        self.solver.read(file).await
    }
}

pub(super) fn start(saver: Rc<Saver>, dispatch: Callback<Action>) -> Box<dyn Services> {
    if host::forgets_storage() {
        let notice = Notice::new(Kind::Lasting, vec![Message::FRAME_FORGETS]);
        dispatch.emit(
            notice
                .offering(Message::OPEN_OWN_PAGE, FeatureMsg::OpenOwnPage)
                .into(),
        );
    }
    let solver = Rc::new(SolverClient::new(dispatch.reform(Into::into)));
    let storage_host = Box::new(BrowserHost {
        dispatch: dispatch.clone(),
        solver: solver.clone(),
    });
    Box::new(Rc::new(InBrowser {
        storage: Storage::new(saver, Box::new(IndexedDb::default()), storage_host).into(),
        is_sync_due: Cell::new(false),
        solver,
        dispatch,
    }))
}

impl InBrowser {
    fn save(&self, name: String, parts: Rc<[Vec<u8>]>) {
        self.spawn(async move {
            match files::save(&name, &parts).await {
                Err(_) => Some(sharing::Msg::NotDownloaded),
                Ok(()) => host::is_framed().then(|| {
                    sharing::Msg::SavedInFrame(
                        String::from_utf8(parts.concat()).ok().map(Into::into),
                    )
                }),
            }
        });
    }

    /// Runs the action that some work ends in, if any.
    fn spawn<A: Into<Action>>(&self, work: impl Future<Output = Option<A>> + 'static) {
        let dispatch = self.dispatch.clone();
        spawn_local(async move {
            if let Some(action) = work.await {
                dispatch.emit(action.into());
            }
        });
    }
}

impl Services for Rc<InBrowser> {
    fn perform(&self, effect: Opaque<FeatureEffect>, language: Option<Language>) {
        match Rc::into_inner(effect.open()).expect("an effect is never cloned") {
            FeatureEffect::Archive(job) => self.spawn(job(self.storage.clone())),
            FeatureEffect::PersistStorage => spawn_local(async {
                let storage = property(&window().navigator(), "storage");
                // If it is refused, the offer of a backup is all that can be done.
                let _ = call_async(&storage, "persist", &JsValue::UNDEFINED).await;
            }),
            FeatureEffect::Ask(ticket, question) => self.solver.ask(ticket, question),
            FeatureEffect::Prefetch(piece) => self.solver.prefetch(piece),
            FeatureEffect::Share(shared) => {
                self.spawn(async { share::share(shared, language?).await })
            }
            FeatureEffect::SaveLink(fragment) => self.save(
                "2048-game.txt".into(),
                [host::link_to(&fragment).into()].into(),
            ),
            FeatureEffect::MakeLink(fragment, show) => {
                self.dispatch.emit(show(host::link_to(&fragment)))
            }
            FeatureEffect::Copy(text) => {
                self.spawn(async move { Some(share::copy(text.to_string()).await) })
            }
            FeatureEffect::CopyEmbedCode => {
                self.spawn(async { Some(share::copy(host::embed_code()).await) })
            }
            FeatureEffect::Download { name, parts } => self.save(name, parts),
            FeatureEffect::OpenOwnPage => host::open_own_page(),
            FeatureEffect::PickFiles => files::pick(""),
            FeatureEffect::PickPicture => files::pick("image/*"),
            FeatureEffect::ReadScreenshot(source, deliver) => {
                self.spawn(async { Some(deliver(screenshot::read(source).await)) })
            }
            FeatureEffect::RevealBoard => {
                _ = element(".screen").map(|screen| screen.set_scroll_top(0))
            }
        }
    }

    fn sync_after(&self, request: &JournalRequest) {
        let delay_ms = match request {
            JournalRequest::CatchUp | JournalRequest::EnsureStored => return,
            // A replay may turn out to be of a game that is kept already, which its address should say.
            JournalRequest::Keep(_) => 0,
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
