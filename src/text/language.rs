use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::{Date, Message, locale};

pub(super) const ENGLISH: &str = include_str!("en.ftl");

/// A catalogue, with the way that its readers write numbers and dates.
#[derive(Clone)]
pub(crate) struct Language(Rc<FluentBundle<FluentResource>>);

impl Language {
    pub fn english() -> Self {
        // A test holds the catalogue to be free of errors.
        let catalogue = FluentResource::try_new(ENGLISH.into()).unwrap_or_else(|(sound, _)| sound);
        let mut bundle = FluentBundle::new(vec!["en".parse().unwrap_or_default()]);
        bundle.add_resource_overriding(catalogue);
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(locale::number(number.value)),
            _ => None,
        }));
        Self(Rc::new(bundle))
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
        sentences.join(" ")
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
