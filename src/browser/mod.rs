//! The platform. Nothing here knows a screen.

pub(crate) mod address;
pub(crate) mod appearance;
pub(crate) mod catalogue;
pub(crate) mod database;
pub(crate) mod download;
pub(crate) mod features;
pub(crate) mod files;
pub(crate) mod focus;
pub(crate) mod host;
pub(crate) mod local_store;
mod picture;
pub(crate) mod pointer;
pub(crate) mod screenshot;
pub(crate) mod share;
pub(crate) mod solver;
pub(crate) mod sound;
pub(crate) mod trackpad;
pub(crate) mod updates;
mod worker;

use gloo::events::{EventListener, EventListenerOptions};
use js_sys::{Function, Object, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, Event, EventTarget};

/// Adds a listener that is not passive, unlike gloo's default, so that the handler can prevent the browser's own
/// action.
pub(crate) fn listen(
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

/// The nearest element around an event's target that matches `selector`.
pub(crate) fn closest(event: &Event, selector: &str) -> Option<Element> {
    event
        .target()?
        .dyn_into::<Element>()
        .ok()?
        .closest(selector)
        .ok()?
}

pub(crate) fn is_within(event: &Event, selector: &str) -> bool {
    closest(event, selector).is_some()
}

pub(crate) fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

fn plain_object(fields: &[(&str, JsValue)]) -> Object {
    let object = Object::new();
    for (name, value) in fields {
        let _ = Reflect::set(&object, &(*name).into(), value);
    }
    object
}

/// Calls a method that the browser may lack. `Err` if it does, or if the call throws.
pub(crate) fn call(object: &JsValue, method: &str, argument: &JsValue) -> Result<JsValue, JsValue> {
    property(object, method)
        .dyn_into::<Function>()?
        .call1(object, argument)
}

/// Calls a method that the browser may lack, and awaits the promise that it returns.
pub(crate) async fn call_async(
    object: &JsValue,
    method: &str,
    argument: &JsValue,
) -> Result<JsValue, JsValue> {
    JsFuture::from(Promise::resolve(&call(object, method, argument)?)).await
}

/// `None` if `work` takes longer than `milliseconds`.
pub(crate) async fn within<T>(milliseconds: u32, work: impl Future<Output = T>) -> Option<T> {
    let timer = gloo::timers::future::TimeoutFuture::new(milliseconds);
    match futures::future::select(std::pin::pin!(work), timer).await {
        futures::future::Either::Left((outcome, _)) => Some(outcome),
        futures::future::Either::Right(_) => None,
    }
}

/// Lets the page draw and take input. A hidden page has neither, and its timers are slowed.
async fn pause() {
    if !gloo::utils::document().hidden() {
        gloo::timers::future::TimeoutFuture::new(0).await;
    }
}

pub(crate) fn now() -> u64 {
    js_sys::Date::now() as u64
}
