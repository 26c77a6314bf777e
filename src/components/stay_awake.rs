use gloo::{
    events::EventListener,
    utils::{document, window},
};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

// web-sys has the Screen Wake Lock API only behind its flag for unstable ones.
#[wasm_bindgen]
extern "C" {
    type Navigator;
    type WakeLock;
    type Sentinel;

    #[wasm_bindgen(method, getter, js_name = wakeLock)]
    fn wake_lock(this: &Navigator) -> Option<WakeLock>;
    #[wasm_bindgen(method)]
    fn request(this: &WakeLock, kind: &str) -> Promise;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

/// Keeps the screen on while `is_running`, where the browser allows it.
#[hook]
pub(crate) fn use_stay_awake(is_running: bool) {
    // A browser drops the lock when the page is hidden.
    let is_hidden = use_state(|| document().hidden());
    let set_hidden = is_hidden.setter();
    use_effect_with((), move |()| {
        let listener = EventListener::new(&document(), "visibilitychange", move |_| {
            set_hidden.set(document().hidden())
        });
        move || drop(listener)
    });

    use_effect_with(is_running && !*is_hidden, |&is_wanted| {
        let lock = window()
            .navigator()
            .unchecked_into::<Navigator>()
            .wake_lock();
        let request = lock
            .filter(|_| is_wanted)
            .map(|lock| JsFuture::from(lock.request("screen")));
        move || {
            if let Some(request) = request {
                spawn_local(async {
                    _ = request
                        .await
                        .map(|sentinel| sentinel.unchecked_into::<Sentinel>().release())
                });
            }
        }
    });
}
