//! Shows the page in the chosen language, once its catalogue has come.

use std::rc::Rc;

use gloo::utils::document_element;
use wasm_bindgen_futures::spawn_local;

use super::{
    Runtime,
    state::{Action, Download},
};
use crate::{browser::catalogue, saves::Locale, text::Language};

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
            return self.redraw();
        }
        let runtime = self.clone();
        spawn_local(async move {
            let catalogue = catalogue::download(locale).await;
            if runtime.locale.get() != locale {
                return;
            }
            match catalogue.and_then(|catalogue| Language::new(locale, catalogue)) {
                Some(language) => {
                    runtime.show_language(language);
                    runtime.redraw();
                }
                None => {
                    if runtime.language().is_none() {
                        runtime.show_english();
                    }
                    runtime.send(Action::Failed(Download::Language));
                }
            }
        });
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
