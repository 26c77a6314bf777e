//! The listeners on the window, which turn events into actions.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    timers::callback::Timeout,
    utils::{document_element, window},
};
use wasm_bindgen::JsCast;
use web_sys::{
    ClipboardEvent, DataTransfer, DragEvent, Event, HtmlInputElement, KeyboardEvent, PointerEvent,
    UiEvent, WheelEvent,
};

use super::{keys, remote};
use crate::{
    browser::{
        closest, files, is_within, listen,
        pointer::{Swipes, Taps},
        trackpad::Trackpad,
        updates,
    },
    game,
    shell::{Msg, Runtime, state::Input},
};

/// Another tab is followed once it pauses, not on each move of a fast game.
const CATCH_UP_MS: u32 = 120;
/// A page that is scaled by more than this has been pinched.
const ZOOMED_SCALE: f64 = 1.05;

/// What the listeners remember from one event to the next.
#[derive(Default)]
struct Memory {
    swipes: Swipes,
    trackpad: Trackpad,
    taps: Taps,
    catch_up: Option<Timeout>,
}

type Handler = fn(&Rc<Runtime>, &RefCell<Memory>, &Event);

const HANDLERS: [(&str, Handler); 17] = [
    ("keydown", |runtime, _, event| {
        key_down(runtime, event.unchecked_ref())
    }),
    ("pointerdown", |runtime, memory, event| {
        pointer_down(runtime, memory, event.unchecked_ref())
    }),
    ("pointermove", |runtime, memory, event| {
        let direction = memory.borrow_mut().swipes.drag(event.unchecked_ref());
        if let Some(direction) = direction {
            memory.borrow_mut().taps.note_swipe();
            runtime.send(game::Msg::Swipe(direction));
        }
    }),
    // Otherwise Chrome takes a swipe for a fling, and uses the next tap to stop it. Beside a resting finger it would zoom.
    ("touchmove", |_, memory, event| {
        if memory.borrow().swipes.is_claimed && event.cancelable() {
            event.prevent_default();
        }
    }),
    ("pointerup", |runtime, memory, event| {
        pointer_up(runtime, memory, event.unchecked_ref())
    }),
    ("pointercancel", |_, memory, event| {
        memory.borrow_mut().swipes.cancel(event.unchecked_ref())
    }),
    ("wheel", |runtime, memory, event| {
        wheel(runtime, memory, event.unchecked_ref())
    }),
    ("click", |_, memory, event| {
        if memory.borrow_mut().taps.is_stray(event.unchecked_ref()) {
            event.prevent_default();
            event.stop_propagation();
        }
    }),
    // `popstate` fires for a new fragment too.
    ("popstate", |runtime, _, _| {
        if let Some(entry) = runtime.address.arrived() {
            runtime.send(Msg::Arrived(entry));
        }
    }),
    ("storage", |runtime, memory, _| {
        other_tab_wrote(runtime, memory)
    }),
    ("visibilitychange", |runtime, _, _| {
        if let Some(services) = runtime.services.get() {
            services.sync_if_due();
        }
        runtime.send(game::Msg::PageHidden(gloo::utils::document().hidden()));
        runtime.send(game::Msg::Refresh);
    }),
    ("gamepadconnected", |runtime, _, _| runtime.watch_gamepads()),
    (updates::FOUND, |runtime, _, _| runtime.send(Msg::Outdated)),
    ("dragover", |_, _, event| event.prevent_default()),
    ("drop", |runtime, _, event| {
        transferred(
            runtime,
            event,
            event.unchecked_ref::<DragEvent>().data_transfer(),
        )
    }),
    ("paste", |runtime, _, event| {
        transferred(
            runtime,
            event,
            event.unchecked_ref::<ClipboardEvent>().clipboard_data(),
        )
    }),
    ("change", |runtime, _, event| picked(runtime, event)),
];

/// Listens until the result is dropped.
pub(in crate::shell) fn attach(runtime: &Weak<Runtime>) -> Vec<EventListener> {
    let memory = Rc::new(RefCell::new(Memory::default()));
    let on_window = |(kind, handler): (&'static str, Handler)| {
        let (runtime, memory) = (runtime.clone(), memory.clone());
        // Events are captured, so that a stray click is stopped before it reaches anything.
        let options = EventListenerOptions {
            phase: EventListenerPhase::Capture,
            passive: false,
        };
        EventListener::new_with_options(&window(), kind, options, move |event| {
            let is_input = event.is_instance_of::<UiEvent>();
            if let Some(runtime) = runtime
                .upgrade()
                .filter(|runtime| runtime.is_shown.get() || !is_input)
            {
                handler(&runtime, &memory, event);
            }
        })
    };
    let mut listeners = Vec::from(HANDLERS.map(on_window));
    // Zoomed in, one finger has to pan the page, or parts of it would be out of reach.
    listeners.extend(window().visual_viewport().map(|viewport| {
        listen(&viewport.clone(), "resize", move |_| {
            let _ = document_element()
                .toggle_attribute_with_force("data-zoomed", viewport.scale() > ZOOMED_SCALE);
        })
    }));
    listeners
}

fn key_down(runtime: &Rc<Runtime>, event: &KeyboardEvent) {
    runtime.has_had_input.set(true);
    let is_enter_again = runtime.remote.is_enter_again(event);
    if runtime.remote.take_arrow_key(event, &runtime.state()) {
        return event.prevent_default();
    }
    if event.key() == "Escape" && !runtime.state().has_panel() {
        runtime.remote.return_to_board();
    }
    let action = keys::action(event, &runtime.state(), runtime.is_focus_due());
    if keys::interrupts(event, action.as_ref()) {
        runtime.send(Input::Interrupt);
    }
    if let Some(action) = action {
        event.prevent_default();
        if !keys::is_held_too_long(event, &action, &runtime.state()) {
            runtime.send(action);
        }
    } else if keys::leaves_board(event, &runtime.state()) && !is_enter_again {
        event.prevent_default();
        runtime.remote.enter_pane();
    }
}

fn pointer_down(runtime: &Rc<Runtime>, memory: &RefCell<Memory>, event: &PointerEvent) {
    runtime.has_had_input.set(true);
    runtime.remote.leave_buttons();
    remote::mark_in_use(false);
    memory.borrow_mut().swipes.press(event);
    memory.borrow_mut().taps.press(event);
    if !is_within(event, ".advice") {
        runtime.send(Input::Interrupt);
    }
}

fn pointer_up(runtime: &Rc<Runtime>, memory: &RefCell<Memory>, event: &PointerEvent) {
    if !runtime.state().play.settings().muted {
        runtime.sound.wake();
    }
    let direction = memory.borrow_mut().swipes.release(event);
    if let Some(direction) = direction {
        memory.borrow_mut().taps.note_swipe();
        runtime.send(game::Msg::Swipe(direction));
    }
}

/// With Ctrl a wheel zooms, and in a frame it scrolls the host's page.
fn wheel(runtime: &Rc<Runtime>, memory: &RefCell<Memory>, event: &WheelEvent) {
    let is_in_pixels = event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL;
    if is_in_pixels
        && !event.ctrl_key()
        && is_within(event, "html:not([data-framed], [data-zoomed]) .play .board")
    {
        event.prevent_default();
        let direction = memory.borrow_mut().trackpad.scroll(
            event.delta_x(),
            event.delta_y(),
            event.time_stamp(),
        );
        if let Some(direction) = direction {
            runtime.send(game::Msg::Swipe(direction));
        }
    }
}

fn other_tab_wrote(runtime: &Rc<Runtime>, memory: &RefCell<Memory>) {
    runtime.send(game::Msg::OtherTabWrote);
    let dispatch = runtime.dispatcher();
    let catch_up = Timeout::new(CATCH_UP_MS, move || {
        dispatch.emit(game::Msg::OtherTabPaused.into())
    });
    memory.borrow_mut().catch_up = Some(catch_up);
}

fn transferred(runtime: &Rc<Runtime>, event: &Event, data: Option<DataTransfer>) {
    let Some(data) = data else { return };
    let (uploads, text) = (
        files::uploads(data.files()),
        data.get_data("text").unwrap_or_default(),
    );
    // A spreadsheet puts a picture of its cells on the clipboard, beside their text.
    let is_text = !text.is_empty() && (uploads.is_empty() || text.contains('\t'));
    if is_text && !is_within(event, "input:not([type=range]), textarea") {
        event.prevent_default();
        runtime.send(Input::Paste(text));
    } else if !is_text && !uploads.is_empty() {
        event.prevent_default();
        runtime.send(Input::Files(uploads));
    }
}

fn picked(runtime: &Rc<Runtime>, event: &Event) {
    let Some(picker) = closest(event, "#picker").map(JsCast::unchecked_into::<HtmlInputElement>)
    else {
        return;
    };
    runtime.send(Input::Files(files::uploads(picker.files())));
    // The picker is cleared, or picking the same file again would be no change.
    picker.set_value("");
}
