//! The seam between the first download and the rest.

use std::rc::Rc;

use futures::future::LocalBoxFuture;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::{
    Msg, Runtime,
    state::{Download, Features},
};
use crate::{
    browser::{download::before_retry, features},
    game,
    reducer::{Action, Opaque},
    saves::{JournalRequest, Saver},
    services::FeatureEffect,
    text::Language,
};

/// The entry points of all that loads later. A release build moves whatever only they reach into a
/// WebAssembly module of its own.
#[derive(Clone, Copy)]
pub struct FeaturesModule {
    pub(super) features: fn() -> Box<dyn Features>,
    pub(super) services: fn(Rc<Saver>, Callback<Action>) -> Box<dyn Services>,
    pub(super) english: fn() -> String,
    pub(super) watch_gamepads: fn(&Rc<Runtime>),
}

/// Links that module, once its code has been downloaded. `None` if it cannot be linked.
pub type Link = fn() -> LocalBoxFuture<'static, Option<FeaturesModule>>;

/// The browser's side of the features.
pub(super) trait Services {
    fn perform(&self, effect: Opaque<FeatureEffect>, language: Option<Language>);
    /// The archive is to follow this request to the journal.
    fn sync_after(&self, request: &JournalRequest);
    /// The page may be about to go.
    fn sync_if_due(&self);
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Progress {
    Unasked,
    Loading,
    /// The download has failed this many times.
    Failed(u32),
    Loaded,
}

impl Runtime {
    /// Loads the features when the page is idle, if they are wanted and nothing has asked for them by then.
    pub(super) fn preload_features(
        self: &Rc<Self>,
        are_wanted: impl Future<Output = bool> + 'static,
    ) {
        let runtime = Rc::downgrade(self);
        spawn_local(async move {
            features::idle().await;
            if are_wanted.await
                && let Some(runtime) = runtime.upgrade()
                && runtime.progress.get() == Progress::Unasked
            {
                runtime.load_features();
            }
        });
    }

    pub(super) fn load_features(self: &Rc<Self>) {
        let failures = match self.progress.get() {
            Progress::Loading | Progress::Loaded => return,
            Progress::Unasked => 0,
            Progress::Failed(times) => times,
        };
        self.progress.set(Progress::Loading);
        let runtime = self.clone();
        spawn_local(async move {
            if features::download(failures > 0).await
                && let Some(module) = (runtime.link)().await
            {
                return runtime.take_features(module);
            }
            let failed = Progress::Failed(failures + 1);
            runtime.progress.set(failed);
            runtime.send(Msg::Failed(Download::Features));
            // An address that opened by itself, long after, would take the player from their game.
            if before_retry(failures).await
                && runtime.progress.get() == failed
                && !runtime.state().awaits_features()
            {
                runtime.load_features();
            }
        });
    }

    fn take_features(self: &Rc<Self>, module: FeaturesModule) {
        self.progress.set(Progress::Loaded);
        self.add_english((module.english)());
        let _ = self
            .services
            .set((module.services)(self.saver.clone(), self.dispatcher()));
        self.state.borrow_mut().add_features((module.features)());
        self.send(game::Msg::Refresh);
        self.module.set(Some(module));
        if self.has_had_gamepad.get() {
            self.watch_gamepads();
        }
    }

    /// The code for gamepads comes with the features.
    pub(super) fn watch_gamepads(self: &Rc<Self>) {
        self.has_had_gamepad.set(true);
        match self.module.get() {
            Some(module) => (module.watch_gamepads)(self),
            None => self.load_features(),
        }
    }
}
