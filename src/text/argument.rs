//! The values that a message can hold.

use fluent_bundle::FluentValue;

use super::{Language, Message, locale};
use crate::{
    engine::{Direction, tile_value},
    review::Grade,
};

pub(super) trait Argument {
    fn value(&self, language: &Language) -> FluentValue<'static>;
}

/// A cell's exponent. It is written as its tile's digits in every language.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TileValue(pub u8);

/// From 0 to 1. It is written as a percentage with two decimals, rounded so that only a certainty is 100.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fraction(pub f32);

impl Argument for Fraction {
    fn value(&self, _: &Language) -> FluentValue<'static> {
        let hundredths = (f64::from(self.0) * 10_000.0).round();
        let hundredths = if self.0 < 1.0 {
            hundredths.min(9_999.0)
        } else {
            hundredths
        };
        (hundredths / 100.0).into()
    }
}

/// A date, for a time in milliseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Date {
    Local(u64),
    Utc(u64),
    /// The month and year, and the initial of the day of the week, both in UTC.
    Month(u64),
    Weekday(u64),
}

impl Argument for u8 {
    fn value(&self, _: &Language) -> FluentValue<'static> {
        self.into()
    }
}

impl Argument for usize {
    fn value(&self, _: &Language) -> FluentValue<'static> {
        self.into()
    }
}

impl Argument for u64 {
    fn value(&self, _: &Language) -> FluentValue<'static> {
        self.into()
    }
}

impl Argument for char {
    fn value(&self, _: &Language) -> FluentValue<'static> {
        self.to_string().into()
    }
}

impl Argument for String {
    fn value(&self, _: &Language) -> FluentValue<'static> {
        self.clone().into()
    }
}

impl Argument for Date {
    fn value(&self, _: &Language) -> FluentValue<'static> {
        locale::date(*self).into()
    }
}

impl Argument for Direction {
    fn value(&self, language: &Language) -> FluentValue<'static> {
        language.text(&(*self).into()).into()
    }
}

impl Argument for Grade {
    fn value(&self, language: &Language) -> FluentValue<'static> {
        language.text(&(*self).into()).into()
    }
}

/// The name of something, such as a board's shape.
impl Argument for Box<Message> {
    fn value(&self, language: &Language) -> FluentValue<'static> {
        language.text(self).into()
    }
}

impl TileValue {
    pub fn text(self, language: &Language) -> String {
        match self.0 {
            0 => language.text(&Message::EmptyCell),
            exponent => tile_value(exponent).to_string(),
        }
    }
}

impl Argument for TileValue {
    fn value(&self, language: &Language) -> FluentValue<'static> {
        self.text(language).into()
    }
}

impl Argument for Vec<TileValue> {
    fn value(&self, language: &Language) -> FluentValue<'static> {
        let tiles: Vec<String> = self.iter().map(|tile| tile.text(language)).collect();
        tiles.join(&language.text(&Message::ListSeparator)).into()
    }
}
