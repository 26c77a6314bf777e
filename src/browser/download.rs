//! The files that come after the page, with their progress.

use gloo::utils::{document, window};
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, ReadableStreamDefaultReader, RequestCache, RequestInit, Response};

use super::{call_async, property, updates, within};

/// A download is given up when nothing has come for this long, however slow it is.
const STALL_MS: u32 = 10_000;

/// A file whose name and length the build has written into the page. Hosts that compress on the
/// fly send no length.
pub(crate) struct Asset {
    pub address: String,
    pub bytes: u32,
}

enum Failure {
    Unreachable,
    WrongLength,
}

impl Asset {
    pub fn named(element: &str, name: &str) -> Option<Self> {
        let description = document()
            .get_element_by_id(element)?
            .get_attribute(&format!("data-{name}"))?;
        Self::described(&description)
    }

    /// Reads a file's name and its length, with a space between them.
    pub fn described(description: &str) -> Option<Self> {
        let (address, bytes) = description.split_once(' ')?;
        Some(Self {
            address: address.into(),
            bytes: bytes.parse().ok()?,
        })
    }

    /// `progress` is told how many bytes have come. A copy of the wrong length may have come from the
    /// browser's cache, so the host is then asked for it.
    pub async fn download(&self, is_retry: bool, progress: &dyn Fn(u32)) -> Option<Uint8Array> {
        let cache = if is_retry {
            RequestCache::Reload
        } else {
            RequestCache::Default
        };
        let outcome = match self.attempt(cache, progress).await {
            Err(Failure::WrongLength) if !is_retry => {
                self.attempt(RequestCache::Reload, progress).await
            }
            outcome => outcome,
        };
        if outcome.is_err() {
            updates::look_for_one().await;
        }
        outcome.ok()
    }

    async fn attempt(
        &self,
        cache: RequestCache,
        progress: &dyn Fn(u32),
    ) -> Result<Uint8Array, Failure> {
        let controller = AbortController::new().or(Err(Failure::Unreachable))?;
        let options = RequestInit::new();
        options.set_cache(cache);
        options.set_signal(Some(&controller.signal()));
        let outcome = self
            .read(
                window().fetch_with_str_and_init(&self.address, &options),
                progress,
            )
            .await;
        if outcome.is_err() {
            controller.abort();
        }
        outcome
    }

    async fn read(&self, request: Promise, progress: &dyn Fn(u32)) -> Result<Uint8Array, Failure> {
        let response: Response = unless_stalled(request).await?.unchecked_into();
        let body = response
            .body()
            .filter(|_| response.ok())
            .ok_or(Failure::Unreachable)?;
        let reader: ReadableStreamDefaultReader = body.get_reader().unchecked_into();
        let file = Uint8Array::new_with_length(self.bytes);
        let mut received = 0;
        while let Ok(chunk) =
            property(&unless_stalled(reader.read()).await?, "value").dyn_into::<Uint8Array>()
        {
            if chunk.length() > self.bytes - received {
                return Err(Failure::WrongLength);
            }
            file.set(&chunk, received);
            received += chunk.length();
            progress(received);
        }
        if received == self.bytes {
            Ok(file)
        } else {
            Err(Failure::WrongLength)
        }
    }
}

/// Has the boot script wait until a failed download is worth another try. `failures` counts those before the
/// last one. Returns false if the page has no boot script.
pub(crate) async fn before_retry(failures: u32) -> bool {
    call_async(&window(), "beforeRetry", &failures.into())
        .await
        .is_ok()
}

async fn unless_stalled(promise: Promise) -> Result<JsValue, Failure> {
    within(STALL_MS, JsFuture::from(promise))
        .await
        .and_then(Result::ok)
        .ok_or(Failure::Unreachable)
}
