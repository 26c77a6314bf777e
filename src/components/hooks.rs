use yew::prelude::*;

use crate::{app::Action, text::Language};

/// Sends an action to the reducer.
pub(crate) type Dispatch = Callback<Action>;

#[hook]
pub(crate) fn use_dispatch() -> Dispatch {
    use_context().expect("the app provides a dispatcher")
}

#[hook]
pub(crate) fn use_language() -> Language {
    use_context().expect("the app provides a language")
}

/// A click handler that sends `action`.
#[hook]
pub(super) fn use_click(action: &Action) -> Callback<MouseEvent> {
    let action = action.clone();
    use_dispatch().reform(move |_| action.clone())
}
