use std::rc::Rc;

use super::Argument;

/// A message of the catalogues, with the values of its placeholders. [`messages`] declares them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Message {
    pub name: &'static str,
    pub arguments: Option<Rc<[(&'static str, Argument)]>>,
}

/// Gives [`Message`] a constant for each plain message, and a function for each with placeholders.
/// It also builds the `en.ftl` beside it in, as `ENGLISH`.
/// A test checks each list against the catalogues beside it, where the ids are in kebab case.
macro_rules! messages {
    ($($name:ident $(($($field:ident: $kind:ty),*))?,)*) => {
        pub(crate) const ENGLISH: &str = include_str!("en.ftl");

        impl Message {
            $(messages!(@one $name $(($($field: $kind),*))?);)*
        }
    };
    (@one $name:ident) => {
        pub const $name: Self = Self { name: stringify!($name), arguments: None };
    };
    (@one $name:ident($($field:ident: $kind:ty),*)) => {
        pub fn $name($($field: $kind),*) -> Self {
            Self { name: stringify!($name), arguments: Some([$((stringify!($field), $field.into())),*].into()) }
        }
    };
}

pub(crate) use messages;
