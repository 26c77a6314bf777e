//! Files in and out.

use std::rc::Rc;

use gloo::{timers::callback::Timeout, utils::document};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, FileList, HtmlElement, Url};

use super::{focus::element, pause};
use crate::saves::Upload;

/// The browser reads a file that is being saved some time after the click.
const KEEP_ADDRESS_MS: u32 = 60_000;
/// Parts of a file that are handed to the browser between two pauses.
const PARTS_AT_ONCE: usize = 8;

/// Opens the system's chooser, for files of these types, or of any if there are none.
pub(crate) fn pick(types: &str) {
    if let Some(picker) = element("#picker") {
        let _ = picker.set_attribute("accept", types);
        picker.click();
    }
}

pub(crate) fn uploads(list: Option<FileList>) -> Vec<Upload> {
    list.iter()
        .flat_map(|list| (0..list.length()).filter_map(|index| list.get(index)))
        .map(|file| upload(file.name(), file.into()))
        .collect()
}

pub(super) fn upload(name: String, file: Blob) -> Upload {
    Upload {
        name,
        size: file.size() as u64,
        read: Rc::new(move |range| {
            let part = file.slice_with_f64_and_f64(range.start as f64, range.end as f64);
            Box::pin(async move {
                let buffer = JsFuture::from(part.ok()?.array_buffer()).await.ok()?;
                Some(Uint8Array::new(&buffer).to_vec())
            })
        }),
    }
}

pub(crate) async fn save(name: &str, parts: &[Vec<u8>]) -> Result<(), JsValue> {
    let blobs = Array::new();
    for (index, parts) in parts.chunks(PARTS_AT_ONCE).enumerate() {
        if index > 0 {
            pause().await;
        }
        let arrays: Array = parts
            .iter()
            .map(|part| Uint8Array::from(&part[..]))
            .collect();
        blobs.push(&*Blob::new_with_u8_array_sequence(&arrays)?);
    }
    // With no type, or with that of text, a phone adds `.txt` to any other name.
    let options = BlobPropertyBag::new();
    options.set_type(match name.rsplit('.').next() {
        Some("txt") => "text/plain",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    });
    let address = Url::create_object_url_with_blob(&Blob::new_with_blob_sequence_and_options(
        &blobs, &options,
    )?)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &address)?;
    link.set_attribute("download", name)?;
    link.click();
    Timeout::new(KEEP_ADDRESS_MS, move || {
        _ = Url::revoke_object_url(&address)
    })
    .forget();
    Ok(())
}
