use std::rc::Rc;

use super::Argument;

/// A message of the catalogues, with the values of its placeholders. [`messages`] declares them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Message {
    pub name: &'static str,
    pub arguments: Option<Rc<[(&'static str, Argument)]>>,
}

/// Gives [`Message`] a constant for each plain message, and a function for each with placeholders.
/// A test checks each list against the catalogues beside it, where the ids are in kebab case.
macro_rules! messages {
    ($visibility:vis, $($name:ident $(($($field:ident: $kind:ty),*))?,)*) => {
        impl Message {
            $(messages!(@one $visibility $name $(($($field: $kind),*))?);)*
        }
    };
    (@one $visibility:vis $name:ident) => {
        $visibility const $name: Self = Self { name: stringify!($name), arguments: None };
    };
    (@one $visibility:vis $name:ident($($field:ident: $kind:ty),*)) => {
        $visibility fn $name($($field: $kind),*) -> Self {
            Self { name: stringify!($name), arguments: Some([$((stringify!($field), $field.into())),*].into()) }
        }
    };
}

pub(crate) use messages;
