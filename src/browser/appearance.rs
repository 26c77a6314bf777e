//! What the styles, the boot script and the browser's own bars are told of the settings.

use gloo::utils::{body, document, document_element, window};

use crate::saves::{Settings, Theme};

/// A copy of the theme for the boot script, which paints before any Rust runs.
const THEME_HINT: &str = "2048.theme";

pub(super) fn apply(Settings { theme, motion, .. }: Settings) {
    let _ = document_element().set_attribute("data-theme", theme.into());
    let _ = document_element().set_attribute("data-motion", motion.into());
    if let Ok(Some(storage)) = window().local_storage() {
        let _ = match theme {
            Theme::System => storage.remove_item(THEME_HINT),
            chosen => storage.set_item(THEME_HINT, chosen.into()),
        };
    }
    // The first `theme-color` that has a colour wins, and this one stands before the system's two.
    if let Some(chosen) = document().get_element_by_id("chosen-colour") {
        let _ = match (theme != Theme::System).then(page_colour).flatten() {
            Some(colour) => chosen.set_attribute("content", &colour),
            None => chosen.remove_attribute("content"),
        };
    }
}

fn page_colour() -> Option<String> {
    window()
        .get_computed_style(&body())
        .ok()??
        .get_property_value("background-color")
        .ok()
}

/// After a panic no Rust can be trusted to run, so the way out is static HTML that this reveals.
pub(crate) fn show_panic(panic: &std::panic::PanicHookInfo<'_>) {
    web_sys::console::error_1(&panic.to_string().into());
    let _ = document_element().set_attribute("data-trouble", "crash");
}
