//! Newer builds of the site, which the boot script looks out for.

use gloo::utils::window;
use wasm_bindgen::JsValue;

use super::{call, call_async, within};

/// The boot script's event, when the site's build is not this page's.
pub(crate) const FOUND: &str = "UpdateFound";
const PATIENCE_MS: u32 = 3_000;

/// If there is one, [`FOUND`] has come by the time that this ends.
pub(super) async fn look_for_one() {
    within(
        PATIENCE_MS,
        call_async(&window(), "lookForUpdate", &JsValue::UNDEFINED),
    )
    .await;
}

pub(crate) fn reload() {
    let _ = call(&window(), "takeUpdate", &JsValue::UNDEFINED);
}
