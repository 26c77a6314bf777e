//! The reader's Web Worker. It is sent one picture's pixels, and answers in postcard bytes.

use game2048_reader::{GREETING, reading::read};
use game2048_rules::record::envelope;
use image::{RgbaImage, buffer::ConvertBuffer};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, ImageData, MessageEvent};

fn main() {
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
