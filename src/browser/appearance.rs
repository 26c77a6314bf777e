//! The attributes on `<html>` that the styles and the boot script read.

use gloo::utils::document_element;

use crate::saves::{Motion, Theme};

/// A copy of the theme for the boot script, which paints before any Rust runs.
const THEME_HINT: &str = "2048.theme";

pub(super) fn apply(theme: Theme, motion: Motion) {
    let theme = ["system", "light", "dark", "contrast"][theme as usize];
    let _ = document_element().set_attribute("data-theme", theme);
    let _ = document_element().set_attribute(
        "data-motion",
        ["off", "fast", "normal", "slow"][motion as usize],
    );
    if let Ok(Some(storage)) = gloo::utils::window().local_storage() {
        let _ = if theme == "system" {
            storage.remove_item(THEME_HINT)
        } else {
            storage.set_item(THEME_HINT, theme)
        };
    }
}

/// After a panic no Rust can be trusted to run, so the way out is static HTML that this reveals.
pub(crate) fn show_panic(panic: &std::panic::PanicHookInfo<'_>) {
    web_sys::console::error_1(&panic.to_string().into());
    let _ = document_element().set_attribute("data-trouble", "crash");
}
