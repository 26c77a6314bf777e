//! Gamepads, which have no events for their buttons. They are polled only while one is connected.

use std::rc::{Rc, Weak};

use game2048_rules::engine::Direction;
use gloo::{timers::future::TimeoutFuture, utils::window};
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, HtmlSelectElement};

use super::remote;
use crate::{
    browser::{call, focus, property},
    game,
    reducer::Command,
    shell::{Runtime, state::Input},
};

const POLL_MS: u32 = 12;
/// A stick is pushed once it is this far out, and is only let go once it is back within the second.
const PUSHED: f64 = 0.6;
const LET_GO: f64 = 0.45;
const SCROLL_PIXELS: i32 = 120;

#[derive(Clone, Copy, PartialEq)]
enum Control {
    Toward(Direction),
    Choose,
    Back,
    Undo,
    Hint,
    Previous,
    Next,
    Menu,
}

/// The buttons, by their numbers in the standard mapping.
const BUTTONS: [(u32, Control); 11] = [
    (0, Control::Choose),
    (1, Control::Back),
    (2, Control::Undo),
    (3, Control::Hint),
    (4, Control::Previous),
    (5, Control::Next),
    (9, Control::Menu),
    (12, Control::Toward(Direction::Up)),
    (13, Control::Toward(Direction::Down)),
    (14, Control::Toward(Direction::Left)),
    (15, Control::Toward(Direction::Right)),
];

pub(in crate::shell) fn watch_gamepads(runtime: &Rc<Runtime>) {
    if !runtime.is_polling_pads.replace(true) {
        spawn_local(poll(Rc::downgrade(runtime)));
    }
}

async fn poll(runtime: Weak<Runtime>) {
    let (mut held, mut sticks) = (Vec::new(), Vec::<Stick>::new());
    while let Some(runtime) = runtime.upgrade() {
        let pads = pads();
        if !pads.iter().any(JsValue::is_object) {
            return runtime.is_polling_pads.set(false);
        }
        sticks.resize_with(pads.len(), Stick::default);
        let pushes: Vec<_> = sticks
            .iter_mut()
            .zip(&pads)
            .filter_map(|(stick, pad)| stick.new_push(pad))
            .collect();
        let is_pressed = |number| {
            pads.iter()
                .any(|pad| property(&item(pad, "buttons", number), "pressed").is_truthy())
        };
        let down: Vec<Control> = BUTTONS
            .into_iter()
            .filter(|&(number, _)| is_pressed(number))
            .map(|(_, control)| control)
            .collect();
        // A D-pad that rocks onto a second direction, or is reported as a stick too, is still one push.
        let is_pushed = held
            .iter()
            .any(|control| matches!(control, Control::Toward(_)));
        let is_new = |control: &Control| match control {
            Control::Toward(_) => !is_pushed,
            _ => !held.contains(control),
        };
        let mut controls = down
            .iter()
            .copied()
            .chain(pushes.into_iter().map(Control::Toward));
        if let Some(control) = controls.find(is_new) {
            act(control, &runtime);
        }
        held = down;
        drop(runtime);
        TimeoutFuture::new(POLL_MS).await;
    }
}

/// The connected gamepads. Each keeps its place in the list, which has gaps.
fn pads() -> Vec<JsValue> {
    let list = call(&window().navigator(), "getGamepads", &JsValue::UNDEFINED);
    list.map_or(Vec::new(), |list| Array::from(&list).to_vec())
}

fn item(pad: &JsValue, list: &str, index: u32) -> JsValue {
    property(pad, list)
        .dyn_into::<Array>()
        .map_or(JsValue::UNDEFINED, |list| list.get(index))
}

#[derive(Default)]
struct Stick {
    /// A pedal or a trigger rests at one end, so an axis counts only once it has been near the middle.
    has_centred: [bool; 2],
    is_out: bool,
}

impl Stick {
    fn new_push(&mut self, pad: &JsValue) -> Option<Direction> {
        let [x, y] = [0, 1].map(|axis| {
            let value = item(pad, "axes", axis as u32).as_f64();
            self.has_centred[axis] =
                value.is_some_and(|value| self.has_centred[axis] || value.abs() < LET_GO);
            value.filter(|_| self.has_centred[axis]).unwrap_or(0.0)
        });
        let was_out = self.is_out;
        self.is_out = x.abs().max(y.abs()) >= if was_out { LET_GO } else { PUSHED };
        let direction = match (x.abs() > y.abs(), x > 0.0, y > 0.0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        };
        (self.is_out && !was_out).then_some(direction)
    }
}

fn act(control: Control, runtime: &Rc<Runtime>) {
    if !runtime.is_shown.get() {
        return;
    }
    runtime.has_had_input.set(true);
    remote::mark_in_use(true);
    let has_panel = runtime.state().has_panel();
    let list = focus::focused().and_then(|focused| focused.dyn_into::<HtmlSelectElement>().ok());
    match (control, &list) {
        (Control::Choose | Control::Toward(Direction::Right), Some(list)) => return turn(list, 1),
        (Control::Toward(Direction::Left), Some(list)) => return turn(list, -1),
        _ => {}
    }
    match (control, has_panel) {
        (Control::Toward(direction), true) => {
            if !focus::step(direction) {
                scroll(direction);
            }
        }
        (Control::Toward(direction), false) => {
            runtime.remote.enter_overlay();
            let is_taken = runtime.remote.take_arrow(direction, &runtime.state());
            if !is_taken {
                runtime.send(game::Msg::Swipe(direction));
            }
        }
        (Control::Choose, _) => match focus::focused() {
            Some(control) if focus::is_on_control() => control.click(),
            _ if has_panel => {}
            _ => runtime.remote.enter_pane(),
        },
        (Control::Previous | Control::Next, _) => focus::cycle(control == Control::Next),
        (Control::Menu, true) => runtime.send(Input::ClosePanel),
        (Control::Back, false) if runtime.state().other_screen().is_none() => {
            runtime.remote.return_to_board();
            runtime.send(Input::Interrupt)
        }
        (Control::Back, _) => runtime.send(Input::Back),
        (Control::Menu, false) => runtime.send(Command::Menu),
        (Control::Undo, false) => runtime.send(game::Msg::Undo),
        (Control::Hint, false) => runtime.send(Command::Hint),
        (Control::Undo | Control::Hint, true) => {}
    }
}

/// A script cannot open a list, so a pad goes through its options where it stands.
fn turn(list: &HtmlSelectElement, steps: i32) {
    list.set_selected_index((list.selected_index() + steps).rem_euclid(list.length() as i32));
    let _ = Event::new("change").map(|change| list.dispatch_event(&change));
}

fn scroll(direction: Direction) {
    let pixels = match direction {
        Direction::Up => -SCROLL_PIXELS,
        Direction::Down => SCROLL_PIXELS,
        Direction::Left | Direction::Right => return,
    };
    if let Some(body) = focus::element(".panel-body") {
        body.set_scroll_top(body.scroll_top() + pixels);
    }
}
