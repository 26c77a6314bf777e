//! Fills in Fluent's patterns, as far as the catalogues use them: variables, literals and plurals.
//! The browser knows each language's numbers and plurals, so no tables of them are downloaded.

use std::rc::Rc;

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey},
    parser, unicode,
};

use super::{Argument, Date, Message, locale};
use crate::saves::Locale;

type Arguments<'a> = &'a [(&'static str, Argument)];

/// A catalogue, with the way that its readers write numbers and dates.
#[derive(Clone)]
pub(crate) struct Language {
    pub locale: Locale,
    entries: Rc<Vec<Entry<String>>>,
}

impl Language {
    pub fn english(catalogue: String) -> Self {
        Self::new(Locale::English, catalogue).expect("the English catalogue is well formed")
    }

    /// `None` if the catalogue is not well formed. Numbers and dates follow the last language made.
    pub fn new(locale: Locale, catalogue: String) -> Option<Self> {
        let entries = parser::parse_runtime(catalogue).ok()?.body.into();
        locale::use_language(locale.into());
        Some(Self { locale, entries })
    }

    pub fn text(&self, message: &Message) -> String {
        let id = message.name.to_ascii_lowercase().replace('_', "-");
        let pattern = self.entries.iter().find_map(|entry| match entry {
            Entry::Message(entry) if entry.id.name == id => entry.value.as_ref(),
            _ => None,
        });
        let arguments = message.arguments.as_deref().unwrap_or_default();
        pattern.map_or(id, |pattern| self.filled(pattern, arguments))
    }

    /// Whole sentences, one after another.
    pub fn sentences(&self, messages: &[Message]) -> String {
        let sentences: Vec<String> = messages.iter().map(|message| self.text(message)).collect();
        sentences.join(&self.text(&Message::SENTENCE_SEPARATOR))
    }

    pub fn number(&self, number: u64) -> String {
        locale::number(number as f64)
    }

    pub fn date(&self, date: Date) -> String {
        locale::date(date)
    }

    /// The day on which the reader's week begins: 1 for Monday, up to 7 for Sunday.
    pub fn first_weekday(&self) -> u32 {
        locale::first_weekday()
            .filter(|day| (1..=7).contains(day))
            .unwrap_or(1)
    }

    pub fn value(&self, argument: &Argument) -> String {
        match argument {
            &Argument::Number(number) => locale::number(number),
            Argument::Text(text) => text.clone(),
            &Argument::Date(date) => locale::date(date),
            Argument::Name(name) => self.text(name),
            Argument::List(items) => {
                let items: Vec<String> = items.iter().map(|item| self.value(item)).collect();
                items.join(&self.text(&Message::LIST_SEPARATOR))
            }
        }
    }

    fn filled(&self, pattern: &Pattern<String>, arguments: Arguments) -> String {
        // Only right-to-left text needs the marks that keep a placeholder's direction to itself.
        let isolates = self.locale == Locale::Arabic && pattern.elements.len() > 1;
        let mut text = String::new();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => text += value,
                PatternElement::Placeable {
                    expression: Expression::Inline(InlineExpression::StringLiteral { value }),
                } => text += &unicode::unescape_unicode_to_string(value),
                PatternElement::Placeable { expression } => {
                    let value = self.evaluated(expression, arguments).unwrap_or_default();
                    text += &if isolates {
                        format!("\u{2068}{value}\u{2069}")
                    } else {
                        value
                    };
                }
            }
        }
        text
    }

    fn evaluated(&self, expression: &Expression<String>, arguments: Arguments) -> Option<String> {
        match expression {
            Expression::Inline(variable) => Some(self.value(look_up(variable, arguments)?)),
            Expression::Select { selector, variants } => {
                let &Argument::Number(count) = look_up(selector, arguments)? else {
                    return None;
                };
                Some(self.filled(&plural(count, variants)?.value, arguments))
            }
        }
    }
}

fn look_up<'a>(
    variable: &InlineExpression<String>,
    arguments: Arguments<'a>,
) -> Option<&'a Argument> {
    let InlineExpression::VariableReference { id } = variable else {
        return None;
    };
    let (_, argument) = arguments.iter().find(|(name, _)| *name == id.name)?;
    Some(argument)
}

fn plural(count: f64, variants: &[Variant<String>]) -> Option<&Variant<String>> {
    let category = locale::plural_category(count);
    let fits = |variant: &&Variant<String>| match &variant.key {
        VariantKey::Identifier { name } => *name == category,
        VariantKey::NumberLiteral { value } => value.parse() == Ok(count as u64),
    };
    variants
        .iter()
        .find(fits)
        .or(variants.iter().find(|variant| variant.default))
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.entries, &other.entries)
    }
}
