//! Gets the catalogue of a language. English is built in, and each other is a file of its own.

use gloo::utils::{document, document_element};
use js_sys::JSON;

use super::{download::Asset, property};
use crate::saves::Locale;

pub(crate) fn of_browser() -> Locale {
    on_page("data-browser-lang").unwrap_or(Locale::English)
}

/// The boot script matches tags to catalogues, and leaves what it finds on the root.
pub(super) fn on_page(attribute: &str) -> Option<Locale> {
    document_element().get_attribute(attribute)?.parse().ok()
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
