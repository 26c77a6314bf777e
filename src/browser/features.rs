//! Gets the files of the features, which a release build leaves out of the first download.

use gloo::{
    timers::future::TimeoutFuture,
    utils::{document, head, window},
};
use js_sys::{Promise, Reflect};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;

use super::{download::Asset, plain_object};

/// The property of `window` in which the script that links the two modules looks for the second.
const CODE: &str = "featuresCode";
const IDLE_WITHIN_MS: u32 = 200;

/// Waits until the first tile is painted, and the page has nothing else to do.
pub(crate) async fn idle() {
    let options = plain_object(&[("timeout", IDLE_WITHIN_MS.into())]);
    let idle = Promise::new(&mut |resolve, reject| {
        let asked = window().request_idle_callback_with_options(&resolve, options.unchecked_ref());
        let _ = asked.or_else(|error| reject.call1(&error, &error).map(|_| 0));
    });
    // Safari has no idle callback.
    if JsFuture::from(idle).await.is_err() {
        TimeoutFuture::new(IDLE_WITHIN_MS / 4).await;
    }
}

/// Returns whether the code and the styles have come. A build that names neither needs neither.
pub(crate) async fn download(is_retry: bool) -> bool {
    let code = async {
        let Some(asset) = Asset::named("features", "code") else {
            return true;
        };
        let code = asset.download(is_retry, &|_| {}).await;
        code.is_some_and(|code| Reflect::set(&window(), &CODE.into(), &code).is_ok())
    };
    let styles = async {
        let Some(asset) = Asset::named("features", "styles") else {
            return true;
        };
        let styles = asset.download(is_retry, &|_| {}).await;
        styles.and_then(|styles| apply(&styles.to_vec())).is_some()
    };
    futures::future::join(code, styles).await == (true, true)
}

/// The content security policy knows them by their hash.
fn apply(styles: &[u8]) -> Option<()> {
    let element = document().create_element("style").ok()?;
    element.set_text_content(Some(str::from_utf8(styles).ok()?));
    head().append_with_node_1(&element).ok()
}
