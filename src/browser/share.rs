//! The system's share sheet on touch screens, and the clipboard elsewhere.

use gloo::utils::window;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsValue;
use web_sys::{File, FilePropertyBag};

use super::{
    call, call_async, files,
    host::{is_framed, link_to},
    picture, plain_object, property,
};
use crate::{
    services::sharing::{Msg, Shared},
    text::Language,
};

const PICTURE_NAME: &str = "2048.png";

/// Returns what to tell the player. The text is shown to be copied by hand if all else fails.
pub(crate) async fn share(shared: Shared, language: Language) -> Option<Msg> {
    let lines: Vec<String> = shared
        .lines
        .iter()
        .map(|line| language.text(line))
        .collect();
    let (text, link) = (lines.join("\n"), link_to(&shared.fragment));
    let whole = format!("{text}\n{link}").trim().to_owned();
    let picture = match &shared.picture {
        Some(board) => match picture::draw(board, &lines) {
            None => return Some(Msg::NotDownloaded),
            picture => picture,
        },
        None => None,
    };
    let data = match picture.as_deref().and_then(as_file) {
        // Many apps drop a link that comes beside a file, but not one in its text.
        Some(file) => plain_object(&[
            ("text", whole.as_str().into()),
            ("files", Array::of1(&file).into()),
        ]),
        None if text.is_empty() => plain_object(&[("url", link.into())]),
        // Copy, in the share sheet of iOS, drops a link that comes beside a text.
        None => plain_object(&[("text", whole.as_str().into())]),
    };
    if was_offered(&data).await {
        return None;
    }
    let copied = copy(whole).await;
    let Some(picture) = picture else {
        return Some(copied);
    };
    Some(match files::save(PICTURE_NAME, &[picture]).await {
        Err(_) => Msg::NotDownloaded,
        Ok(()) if copied != Msg::Copied => copied,
        Ok(()) if is_framed() => Msg::SavedInFrame(None),
        Ok(()) => Msg::PictureSaved,
    })
}

async fn was_offered(data: &JsValue) -> bool {
    let navigator = window().navigator();
    if navigator.max_touch_points() == 0 || call(&navigator, "canShare", data) == Ok(JsValue::FALSE)
    {
        return false;
    }
    match call_async(&navigator, "share", data).await {
        Ok(_) => true,
        Err(error) => property(&error, "name") == "AbortError",
    }
}

pub(crate) async fn copy(text: String) -> Msg {
    let clipboard = property(&window().navigator(), "clipboard");
    match call_async(&clipboard, "writeText", &text.as_str().into()).await {
        Ok(_) => Msg::Copied,
        Err(_) => Msg::NotCopied(text.into()),
    }
}

fn as_file(png: &[u8]) -> Option<File> {
    let options = FilePropertyBag::new();
    options.set_type("image/png");
    File::new_with_u8_array_sequence_and_options(
        &Array::of1(&Uint8Array::from(png)),
        PICTURE_NAME,
        &options,
    )
    .ok()
}
