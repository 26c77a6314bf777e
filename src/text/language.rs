use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::{Date, Message, locale};
use crate::saves::Locale;

const ENGLISH: &str = include_str!("en.ftl");

/// A catalogue, with the way that its readers write numbers and dates.
#[derive(Clone)]
pub(crate) struct Language(Rc<FluentBundle<FluentResource>>);

impl Language {
    pub fn english() -> Self {
        Self::new(Locale::English, ENGLISH.into()).expect("the English catalogue is well formed")
    }

    /// `None` if the catalogue is not well formed. Numbers and dates follow the last language made.
    pub fn new(language: Locale, catalogue: String) -> Option<Self> {
        let tag: &str = language.into();
        let mut bundle = FluentBundle::new(vec![tag.parse().ok()?]);
        bundle
            .add_resource(FluentResource::try_new(catalogue).ok()?)
            .ok()?;
        // Only right-to-left text needs the marks that keep a placeholder's direction to itself.
        bundle.set_use_isolating(language == Locale::Arabic);
        locale::use_language(tag);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(locale::number(number.value)),
            _ => None,
        }));
        Some(Self(Rc::new(bundle)))
    }

    pub fn text(&self, message: &Message) -> String {
        let id: &str = message.into();
        let Some(pattern) = self.0.get_message(id).and_then(|message| message.value()) else {
            return id.into();
        };
        let mut arguments = FluentArgs::new();
        message.for_each_argument(&mut |name, argument| arguments.set(name, argument.value(self)));
        self.0
            .format_pattern(pattern, Some(&arguments), &mut Vec::new())
            .into_owned()
    }

    /// Whole sentences, one after another.
    pub fn sentences(&self, messages: &[Message]) -> String {
        let sentences: Vec<String> = messages.iter().map(|message| self.text(message)).collect();
        sentences.join(&self.text(&Message::SentenceSeparator))
    }

    pub fn number(&self, number: u64) -> String {
        locale::number(number as f64)
    }

    pub fn date(&self, date: Date) -> String {
        locale::date(date)
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
