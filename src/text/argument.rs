//! The values that a message can hold.

use game2048_rules::engine::{Direction, tile_value};
use game2048_solver::review::Grade;

use super::Message;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Argument {
    /// A number, which is written the local way and can choose a plural.
    Number(f64),
    Text(String),
    Date(Date),
    /// The name of something, such as a move or a board's shape.
    Name(Message),
    List(Vec<Argument>),
}

/// A cell's exponent. It is written as its tile's digits in every language.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TileValue(pub u8);

/// A share from 0 to 1. It is written as a percentage with two decimals, rounded so that only a certainty is 100.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fraction(pub f32);

/// A date, for a time in milliseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Date {
    Local(u64),
    Utc(u64),
    /// The month and year, and the initial of the day of the week, both in UTC.
    Month(u64),
    Weekday(u64),
}

impl From<Fraction> for Argument {
    fn from(Fraction(share): Fraction) -> Self {
        let most = if share < 1.0 { 9_999.0 } else { 10_000.0 };
        Self::Number((f64::from(share) * 10_000.0).round().min(most) / 100.0)
    }
}

impl From<TileValue> for Argument {
    fn from(TileValue(exponent): TileValue) -> Self {
        match exponent {
            0 => Self::Name(Message::EMPTY_CELL),
            _ => Self::Text(tile_value(exponent).to_string()),
        }
    }
}

/// Text from a file or a link must not turn the sentence around it, so the marks that set a direction are shown as unknown.
fn without_direction(letter: char) -> char {
    match letter {
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ => letter,
    }
}

macro_rules! arguments {
    ($($value:ident: $kind:ty => $argument:expr,)*) => {$(
        impl From<$kind> for Argument {
            fn from($value: $kind) -> Self {
                $argument
            }
        }
    )*};
}

arguments! {
    number: u8 => Self::Number(number.into()),
    number: usize => Self::Number(number as f64),
    number: u64 => Self::Number(number as f64),
    letter: char => String::from(letter).into(),
    text: String => Self::Text(text.chars().map(without_direction).collect()),
    date: Date => Self::Date(date),
    name: Message => Self::Name(name),
    direction: Direction => Self::Name(direction.into()),
    grade: Grade => Self::Name(grade.into()),
    tiles: Vec<TileValue> => Self::List(tiles.into_iter().map(Self::from).collect()),
}
