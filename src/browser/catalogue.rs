//! Gets the catalogue of a language. English is built in, and each other is a file of its own.

use std::{cell::Cell, rc::Rc};

use gloo::utils::{document, document_element};
use js_sys::JSON;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::{Runtime, download::Asset, host, property};
use crate::{app::Action, saves::Locale, text::Language};

/// The boot script has worked it out, from the address, the last choice and the browser.
pub(super) fn at_start(chosen: Option<Locale>) -> Locale {
    let chosen = chosen.filter(|_| host::parameter("lang").is_none());
    chosen.unwrap_or_else(|| on_page("lang"))
}

pub(super) fn of_browser() -> Locale {
    on_page("data-browser-lang")
}

fn on_page(attribute: &str) -> Locale {
    let tag = document_element().get_attribute(attribute);
    tag.and_then(|tag| tag.parse().ok())
        .unwrap_or(Locale::English)
}

async fn download(locale: Locale) -> Option<String> {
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

impl Runtime {
    pub fn language(&self) -> Option<Language> {
        self.language.borrow().clone()
    }

    /// Calls `mount` once there is a language, which for English is at once.
    pub fn when_ready(self: Rc<Self>, mount: impl FnOnce() + 'static) {
        let (runtime, mount) = (self.clone(), Cell::new(Some(mount)));
        self.on_change(Callback::from(move |()| {
            if let Some(mount) = runtime.language().and_then(|_| mount.take()) {
                mount();
            }
        }));
        self.redraw();
    }

    pub(super) fn load_language(self: &Rc<Self>, locale: Locale) {
        self.locale.set(locale);
        if locale == Locale::English {
            return self.show_language(locale, Language::english());
        }
        let runtime = self.clone();
        spawn_local(async move {
            let catalogue = download(locale).await;
            if runtime.locale.get() != locale {
                return;
            }
            match catalogue.and_then(|catalogue| Language::new(locale, catalogue)) {
                Some(language) => runtime.show_language(locale, language),
                None => {
                    if runtime.language().is_none() {
                        runtime.show_language(Locale::English, Language::english());
                    }
                    runtime.send(Action::LanguageFailed);
                }
            }
        });
    }

    fn show_language(&self, locale: Locale, language: Language) {
        self.language.replace(Some(language));
        // The boot script follows this with the page's own words and its direction.
        let _ = document_element().set_attribute("lang", locale.into());
        self.redraw();
    }
}
