//! Shows the page in the chosen language, once its catalogue has come.

use std::rc::Rc;

use gloo::utils::document_element;
use wasm_bindgen_futures::spawn_local;

use super::{Msg, Runtime, state::Download};
use crate::{
    browser::{catalogue, download::before_retry},
    saves::Locale,
    text::Language,
};

impl Runtime {
    pub fn language(&self) -> Option<Language> {
        self.language.borrow().clone()
    }

    pub(super) fn add_english(&self, words: String) {
        *self.english.borrow_mut() += &words;
        if self
            .language()
            .is_some_and(|language| language.locale == Locale::English)
        {
            self.show_english();
        }
    }

    pub(super) fn load_language(self: &Rc<Self>, locale: Locale) {
        self.locale.set(locale);
        if locale == Locale::English {
            self.show_english();
        }
        if !self.lacks_language(locale) {
            return self.send(Msg::LanguageLoaded);
        }
        let runtime = self.clone();
        spawn_local(async move {
            for failures in 0.. {
                let catalogue = catalogue::download(locale).await;
                if !runtime.lacks_language(locale) {
                    return;
                }
                if let Some(language) =
                    catalogue.and_then(|catalogue| Language::new(locale, catalogue))
                {
                    runtime.show_language(language);
                    return runtime.send(Msg::LanguageLoaded);
                }
                if runtime.language().is_none() {
                    runtime.show_english();
                }
                if failures == 0 {
                    runtime.send(Msg::Failed(Download::Language));
                }
                if !before_retry(failures).await || !runtime.lacks_language(locale) {
                    return;
                }
            }
        });
    }

    /// Whether this is the chosen language, and is not on show.
    fn lacks_language(&self, locale: Locale) -> bool {
        self.locale.get() == locale && self.language().is_none_or(|shown| shown.locale != locale)
    }

    fn show_english(&self) {
        self.show_language(Language::english(self.english.borrow().clone()));
    }

    fn show_language(&self, language: Language) {
        // The boot script follows this with the page's own words and its direction.
        let _ = document_element().set_attribute("lang", language.locale.into());
        self.language.replace(Some(language));
    }
}
