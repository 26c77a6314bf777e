//! Words as data. State and views deal in a [`Message`], and a [`Language`] turns it into text.

mod argument;
mod causes;
mod language;
mod locale;
mod message;
mod names;
mod reasons;
pub(crate) mod shared;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub(crate) mod words;

pub(crate) use argument::{Argument, Date, Fraction, TileValue};
pub(crate) use language::Language;
pub(crate) use message::{Message, messages};
