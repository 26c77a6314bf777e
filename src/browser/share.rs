//! The system's share sheet on touch screens, and the clipboard elsewhere.

use gloo::utils::window;
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use super::{call, host::link_to, plain_object, property};
use crate::state::{Action, Notice, Panel};

/// Returns what to tell the player. The text is shown to be copied by hand if all else fails.
pub(super) async fn share(text: String, fragment: String) -> Option<Action> {
    let (link, navigator) = (link_to(&fragment), window().navigator());
    let whole = [&text, " ", &link].concat().trim().to_owned();
    if navigator.max_touch_points() > 0 {
        match settled(call(
            &navigator,
            "share",
            &plain_object(&[("text", text.into()), ("url", link.into())]),
        ))
        .await
        {
            Ok(_) => return None,
            Err(error) if property(&error, "name") == "AbortError" => return None,
            Err(_) => {}
        }
    }
    Some(
        match settled(call(
            &property(&navigator, "clipboard"),
            "writeText",
            &whole.as_str().into(),
        ))
        .await
        {
            Ok(_) => Notice::status("Copied to the clipboard.").into(),
            Err(_) => Action::Open(Panel::Copy(whole.into())),
        },
    )
}

async fn settled(call: Result<JsValue, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(Promise::resolve(&call?)).await
}
