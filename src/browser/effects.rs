//! Carries out the effects that the reducer returns.

use std::rc::Rc;

use gloo::{
    timers::callback::Timeout,
    utils::{document, window},
};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::{Runtime, call_async, files, focus::element, host, property, share, sound};
use crate::{
    app::{Effect, sharing},
    saves::{Job, Request},
    text::Language,
};

/// A browser writes the journal to disk late, so the archive follows it within this time.
const SYNC_MS: u32 = 1_000;

impl Runtime {
    pub(super) fn perform(self: &Rc<Self>, effect: Effect) {
        let dispatch = self.dispatcher();
        match effect {
            Effect::Store(request) => self.store(request),
            Effect::Run(job) => self.run(job),
            Effect::PersistStorage => spawn_local(async {
                // If it is refused, the offer of a backup is all that can be done.
                let _ = call_async(
                    &property(&window().navigator(), "storage"),
                    "persist",
                    &JsValue::UNDEFINED,
                )
                .await;
            }),
            Effect::Navigate(step) => self.address.take(step),
            Effect::Ask(ticket, question) => self.solver.ask(ticket, question),
            Effect::LoadNetwork { insisted } => self.solver.load_network(insisted),
            Effect::After(milliseconds, action) => {
                Timeout::new(milliseconds, move || dispatch.emit(action)).forget();
            }
            Effect::Share(shared) => {
                let language = self.language().unwrap_or_else(Language::english);
                spawn_local(async move {
                    if let Some(action) = share::share(shared, language).await {
                        dispatch.emit(action.into());
                    }
                });
            }
            Effect::LoadLanguage => self.load_language(self.locale.get()),
            Effect::CopyEmbedCode => {
                spawn_local(
                    async move { dispatch.emit(share::copy(host::embed_code()).await.into()) },
                )
            }
            Effect::Download { name, parts } => spawn_local(async move {
                if files::save(&name, &parts).await.is_err() {
                    dispatch.emit(sharing::Action::NotDownloaded.into());
                }
            }),
            Effect::PickFiles => {
                if let Some(picker) = element("#picker") {
                    picker.click();
                }
            }
            Effect::Report(report) => host::report(report),
            Effect::Sound(cue) => self.sound.play(cue),
            Effect::Vibrate(cue) => sound::vibrate(cue),
            Effect::RestoreFocus => self.restore_focus(),
            Effect::RevealBoard => {
                if let Some(screen) = element(".screen") {
                    screen.set_scroll_top(0);
                }
            }
        }
    }

    fn store(self: &Rc<Self>, request: Request) {
        // A replay may turn out to be of a game that is kept already, which its address should say.
        let delay_ms = if matches!(request, Request::Keep(_)) {
            0
        } else {
            SYNC_MS
        };
        let only_reads = request == Request::CatchUp;
        self.storage.handle(request);
        if only_reads {
            return;
        }
        let was_due = self.is_sync_due.replace(true);
        if !was_due || delay_ms == 0 {
            let runtime = Rc::downgrade(self);
            Timeout::new(delay_ms, move || {
                if let Some(runtime) = runtime.upgrade() {
                    runtime.sync_if_due();
                }
            })
            .forget();
        }
    }

    pub(super) fn sync_if_due(self: &Rc<Self>) {
        if self.is_sync_due.replace(false) {
            self.run(Job::Sync);
        }
    }

    fn run(self: &Rc<Self>, job: Job) {
        let runtime = self.clone();
        spawn_local(async move { runtime.storage.run(job).await });
    }

    /// A page in a frame must not take the focus from its host.
    fn restore_focus(&self) {
        self.remote.leave_buttons();
        if self.has_had_input.get() && document().has_focus().unwrap_or(false) {
            let target = [
                ".panel-body",
                "[data-overlay] .primary",
                ".screen .first-stop",
                "[data-board]",
            ]
            .into_iter()
            .find_map(element);
            let _ = target.map(|target| target.focus());
        }
    }
}
