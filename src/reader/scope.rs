//! The worker's side. It is sent one picture's pixels, and answers in postcard bytes.

use image::{RgbaImage, buffer::ConvertBuffer};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, ImageData, MessageEvent};

use super::{GREETING, reading::read};
use crate::record::envelope;

/// Starts listening to the page, and tells it so.
pub fn start() {
    let listener = Closure::<dyn FnMut(MessageEvent)>::new(|event: MessageEvent| {
        let pixels: ImageData = event.data().unchecked_into();
        let picture = RgbaImage::from_raw(pixels.width(), pixels.height(), pixels.data().0);
        let outcome = read(&picture.unwrap_throw().convert());
        post(&Uint8Array::from(&envelope::to_bytes(&outcome)[..]));
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    post(&GREETING.into());
}

fn post(message: &JsValue) {
    scope().post_message(message).unwrap_throw();
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
