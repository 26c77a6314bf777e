//! Everything that touches the browser, apart from drawing: input comes in as actions, and
//! effects go out.

mod appearance;
mod files;
mod host;
mod keys;
mod listeners;
mod pointer;
mod runtime;
mod share;
mod solver;
mod sound;
mod storage;

pub(crate) use appearance::show_panic;
use gloo::events::{EventListener, EventListenerOptions};
pub(crate) use runtime::Runtime;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, EventTarget};

/// Not passive, unlike gloo's default, so that the handler can prevent the browser's own action.
fn listen(
    target: &EventTarget,
    kind: &'static str,
    handler: impl FnMut(&Event) + 'static,
) -> EventListener {
    let handler: Box<dyn FnMut(&Event)> = Box::new(handler);
    EventListener::new_with_options(
        target,
        kind,
        EventListenerOptions::enable_prevent_default(),
        handler,
    )
}

/// Whether an event happened in, or inside, an element that matches `selector`.
fn is_within(event: &Event, selector: &str) -> bool {
    let element = event
        .target()
        .and_then(|target| target.dyn_into::<web_sys::Element>().ok());
    element.is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}

fn property(object: &JsValue, name: &str) -> JsValue {
    js_sys::Reflect::get(object, &name.into()).unwrap_or_default()
}

fn plain_object(fields: &[(&str, JsValue)]) -> js_sys::Object {
    let object = js_sys::Object::new();
    for (name, value) in fields {
        let _ = js_sys::Reflect::set(&object, &(*name).into(), value);
    }
    object
}

/// Calls a method that the browser may lack. `Err` if it does, or if the call throws.
fn call(object: &JsValue, method: &str, argument: &JsValue) -> Result<JsValue, JsValue> {
    property(object, method)
        .dyn_into::<js_sys::Function>()?
        .call1(object, argument)
}

/// The local date of a time, as the player's browser writes it.
pub(crate) fn local_date(milliseconds: u64) -> String {
    let options = plain_object(&[("dateStyle", "medium".into())]);
    js_sys::Date::new(&(milliseconds as f64).into())
        .to_locale_date_string("default", &options)
        .into()
}
