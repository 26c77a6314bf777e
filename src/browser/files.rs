//! Files in and out.

use gloo::{timers::callback::Timeout, utils::document};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, HtmlElement, Url};

use crate::{
    record::{Error, MAX_FILE_BYTES},
    state::{Action, Notice},
};

/// A file that is too large is refused unread.
pub(super) async fn read(file: File) -> Action {
    let cause = if file.size() > MAX_FILE_BYTES as f64 {
        Error::TooLarge.to_string()
    } else if let Ok(buffer) = JsFuture::from(file.array_buffer()).await {
        return Action::File(Uint8Array::new(&buffer).to_vec().into());
    } else {
        "the browser could not read it, or it is a folder".into()
    };
    Notice::alert(format!("That file cannot be opened: {cause}.")).into()
}

pub(super) fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
    let address = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &address)?;
    link.set_attribute("download", name)?;
    link.click();
    // The browser reads the blob some time after the click.
    Timeout::new(60_000, move || _ = Url::revoke_object_url(&address)).forget();
    Ok(())
}
