//! The listeners on the window, which turn events into actions.

use std::rc::Rc;

use gloo::{
    events::EventListener,
    timers::callback::Timeout,
    utils::{document_element, window},
};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{ClipboardEvent, DragEvent, Event, FileList, HtmlInputElement, StorageEvent};

use super::{Runtime, files, host, is_within, keys, listen, pointer::Swipe};
use crate::state::{Action, Errand, Help, State};

/// Another tab is followed once it pauses, not on each move of a fast game.
const CATCH_UP_MS: u32 = 120;

const EVENTS: [&str; 11] = [
    "keydown",
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
    "hashchange",
    "storage",
    "dragover",
    "drop",
    "paste",
    "change",
];

#[derive(Default)]
struct Listener {
    swipe: Swipe,
    catch_up: Option<Timeout>,
}

impl Runtime {
    /// Listens until the result is dropped.
    pub fn listen(self: &Rc<Self>) -> Vec<EventListener> {
        let shared = Rc::new(std::cell::RefCell::new(Listener::default()));
        let on_window = |kind: &&'static str| {
            let (runtime, listener, kind) = (self.clone(), shared.clone(), *kind);
            listen(&window(), kind, move |event| {
                let Some(state) = runtime.state.borrow().clone() else {
                    return;
                };
                let action = listener.borrow_mut().action(&runtime, &state, kind, event);
                action.into_iter().for_each(|action| runtime.send(action));
            })
        };
        let mut listeners: Vec<_> = EVENTS.iter().map(on_window).collect();
        // Zoomed in, one finger has to pan the page, or parts of it would be out of reach.
        listeners.extend(window().visual_viewport().map(|viewport| {
            listen(&viewport.clone(), "resize", move |_| {
                let _ = document_element()
                    .toggle_attribute_with_force("data-zoomed", viewport.scale() > 1.05);
            })
        }));
        listeners
    }
}

impl Listener {
    fn action(
        &mut self,
        runtime: &Rc<Runtime>,
        state: &State,
        kind: &str,
        event: &Event,
    ) -> Option<Action> {
        let interrupt = matches!(state.help, Help::Autoplay(_)).then_some(Action::Interrupt);
        match kind {
            "keydown" => {
                let action =
                    keys::action(event.unchecked_ref(), state).inspect(|_| event.prevent_default());
                let interrupts = keys::interrupts(event.unchecked_ref())
                    && !matches!(action, Some(Action::Autoplay));
                interrupt
                    .filter(|_| interrupts)
                    .into_iter()
                    .for_each(|interrupt| runtime.send(interrupt));
                action
            }
            "hashchange" => host::take_link().map(Action::Link),
            "storage" => self.other_tab_wrote(runtime, event.unchecked_ref()),
            "dragover" => {
                event.prevent_default();
                None
            }
            "drop" | "paste" => transferred(runtime, kind, event),
            "change" if is_within(event, "#picker") => {
                let picker: HtmlInputElement = event.target()?.unchecked_into();
                open_files(runtime, picker.files());
                // Or picking the same file again would be no change.
                picker.set_value("");
                None
            }
            "change" => None,
            _ => {
                if kind == "pointerup" && !state.profile.settings.muted {
                    runtime.sound.borrow_mut().wake();
                }
                let interrupt =
                    interrupt.filter(|_| kind == "pointerdown" && !is_within(event, ".autoplay"));
                self.swipe.track(event).map(Action::Swipe).or(interrupt)
            }
        }
    }

    fn other_tab_wrote(&mut self, runtime: &Rc<Runtime>, event: &StorageEvent) -> Option<Action> {
        let key = event.key().unwrap_or_default();
        let was_overwritten =
            runtime
                .shelf
                .borrow_mut()
                .other_tab_wrote(&key, event.old_value(), event.new_value());
        let runtime = runtime.clone();
        self.catch_up = Some(Timeout::new(CATCH_UP_MS, move || {
            runtime.send(Errand::CatchUp.into())
        }));
        was_overwritten.then_some(Action::Save)
    }
}

fn transferred(runtime: &Rc<Runtime>, kind: &str, event: &Event) -> Option<Action> {
    let data = match kind {
        "drop" => event.unchecked_ref::<DragEvent>().data_transfer(),
        _ => event.unchecked_ref::<ClipboardEvent>().clipboard_data(),
    }?;
    let has_files = data.files().is_some_and(|files| files.length() > 0);
    if !has_files && is_within(event, "input, textarea") {
        return None;
    }
    event.prevent_default();
    open_files(runtime, data.files());
    data.get_data("text")
        .ok()
        .filter(|text| !has_files && !text.is_empty())
        .map(Action::Paste)
}

fn open_files(runtime: &Rc<Runtime>, list: Option<FileList>) {
    let list: Vec<_> = list
        .iter()
        .flat_map(|list| (0..list.length()).filter_map(|index| list.get(index)))
        .collect();
    let runtime = runtime.clone();
    spawn_local(async move {
        for file in list {
            runtime.send(files::read(file).await);
        }
    });
}
