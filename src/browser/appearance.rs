//! What the styles and the boot script are told of the settings.

use gloo::utils::{document_element, window};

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
}

/// After a panic no Rust can be trusted to run, so the way out is static HTML that this reveals.
pub(crate) fn show_panic(panic: &std::panic::PanicHookInfo<'_>) {
    web_sys::console::error_1(&panic.to_string().into());
    let _ = document_element().set_attribute("data-trouble", "crash");
}
