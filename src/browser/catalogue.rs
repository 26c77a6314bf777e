//! Gets the catalogue of a language. English is built in, and each other is a file of its own.

use gloo::utils::{document, document_element};
use js_sys::JSON;

use super::{download::Asset, host, property};
use crate::saves::Locale;

/// The boot script has worked it out, from the address, the last choice and the browser.
pub(crate) fn at_start(chosen: Option<Locale>) -> Locale {
    let chosen = chosen.filter(|_| host::parameter("lang").is_none());
    chosen.unwrap_or_else(|| on_page("lang"))
}

pub(crate) fn of_browser() -> Locale {
    on_page("data-browser-lang")
}

fn on_page(attribute: &str) -> Locale {
    let tag = document_element().get_attribute(attribute);
    tag.and_then(|tag| tag.parse().ok())
        .unwrap_or(Locale::English)
}

pub(crate) async fn download(locale: Locale) -> Option<String> {
    let list = JSON::parse(
        &document()
            .get_element_by_id("catalogues")?
            .get_attribute("content")?,
    )
    .ok()?;
    let file = property(&property(&list, locale.into()), "file").as_string()?;
    let bytes = Asset::described(&file)?.download(false, &|_| {}).await?;
    String::from_utf8(bytes.to_vec()).ok()
}
