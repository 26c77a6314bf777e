use js_sys::{Array, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ReadableStreamDefaultReader, Response};

use super::scope::scope;

/// Shorter than the page's patience with a silent worker, so that the heuristic can still answer.
const STALL_MS: i32 = 8_000;
/// Known at build time, because hosts that compress on the fly send no length.
const NETWORK_BYTES: usize = include_bytes!("../../assets/network.bin").len();

/// Fetches the network file, and tells the percentage as it arrives.
pub(super) async fn download(address: &str, progress: &dyn Fn(u8)) -> Result<Vec<u8>, JsValue> {
    let response: Response = unless_stalled(scope().fetch_with_str(address))
        .await?
        .unchecked_into();
    let body = response
        .body()
        .filter(|_| response.ok())
        .ok_or(JsValue::NULL)?;
    let reader: ReadableStreamDefaultReader = body.get_reader().unchecked_into();
    let mut file = Vec::with_capacity(NETWORK_BYTES);
    while file.len() <= NETWORK_BYTES {
        let chunk = Reflect::get(&unless_stalled(reader.read()).await?, &"value".into())?;
        if chunk.is_undefined() {
            break;
        }
        file.extend(chunk.unchecked_into::<Uint8Array>().to_vec());
        progress((file.len() as u64 * 100 / NETWORK_BYTES as u64).min(100) as u8);
    }
    Ok(file)
}

async fn unless_stalled(promise: Promise) -> Result<JsValue, JsValue> {
    let stall = Promise::new(&mut |_, reject| {
        let _ = scope().set_timeout_with_callback_and_timeout_and_arguments_0(&reject, STALL_MS);
    });
    JsFuture::from(Promise::race(&Array::of2(&promise, &stall))).await
}
