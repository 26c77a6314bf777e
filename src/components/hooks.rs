use yew::prelude::*;

use crate::text::Language;

#[hook]
pub(crate) fn use_language() -> Language {
    use_context().expect("the app provides a language")
}
