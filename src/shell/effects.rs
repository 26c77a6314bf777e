//! Carries out the effects that the reducer returns.

use std::rc::Rc;

use gloo::{timers::callback::Timeout, utils::document};

use super::{Runtime, state::Download};
use crate::{
    browser::{focus::element, host, sound, updates},
    reducer::Effect,
};

impl Runtime {
    pub(super) fn perform(self: &Rc<Self>, effect: Effect) {
        match effect {
            Effect::Store(request) => {
                if let Some(services) = self.services.get() {
                    services.sync_after(&request);
                }
                self.saver.handle(request);
            }
            Effect::After(milliseconds, action) => {
                let dispatch = self.dispatcher();
                Timeout::new(milliseconds, move || dispatch.emit(action)).forget();
            }
            Effect::Report(report) => host::report(report),
            Effect::Sound(cue) => self.sound.play(cue),
            Effect::Vibrate(cue) => sound::vibrate(cue),
            Effect::RestoreFocus => self.restore_focus(),
            Effect::Reload => updates::reload(),
            Effect::Navigate(step) => self.address.take(step),
            Effect::Load(Download::Features) => self.load_features(),
            Effect::Load(Download::Language) => self.load_language(self.locale.get()),
            Effect::PreloadFeatures => self.preload_features(async { true }),
            Effect::Feature(effect) => {
                if let Some(services) = self.services.get() {
                    services.perform(effect, self.language());
                }
            }
        }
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
