//! What the styles and the boot script are told of the settings.

use gloo::utils::{document_element, window};

use crate::saves::{Settings, Theme};

/// Copies of two settings for the boot script, which paints before any Rust runs.
const THEME_HINT: &str = "2048.theme";
const LANGUAGE_HINT: &str = "2048.language";

/// The two differ where the address has set something for this visit.
pub(crate) fn apply(shown: Settings, own: Settings) {
    let _ = document_element().set_attribute("data-theme", shown.theme.into());
    let _ = document_element().set_attribute("data-motion", shown.motion.into());
    leave_hint(
        THEME_HINT,
        (own.theme != Theme::System).then(|| own.theme.into()),
    );
    leave_hint(LANGUAGE_HINT, own.language.map(Into::into));
}

fn leave_hint(key: &str, value: Option<&str>) {
    if let Ok(Some(storage)) = window().local_storage() {
        let _ = match value {
            Some(value) => storage.set_item(key, value),
            None => storage.remove_item(key),
        };
    }
}

/// After a panic no Rust can be trusted to run, so the way out is static HTML that this reveals.
pub(crate) fn show_panic(panic: &std::panic::PanicHookInfo<'_>) {
    web_sys::console::error_1(&panic.to_string().into());
    let _ = document_element().set_attribute("data-trouble", "crash");
}
