//! How a view reaches the reducer. The components below it see only callbacks.

use yew::prelude::*;

use super::Action;

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Dispatch(pub Callback<Action>);

impl Dispatch {
    /// A callback that sends this action, whatever it is called with.
    pub fn sending<T: 'static>(&self, action: impl Into<Action>) -> Callback<T> {
        let action = action.into();
        self.0.reform(move |_| action.clone())
    }

    /// A callback that sends the action which it makes of its value.
    pub fn reform<T: 'static, A: Into<Action>>(
        &self,
        action: impl Fn(T) -> A + 'static,
    ) -> Callback<T> {
        self.0.reform(move |value| action(value).into())
    }
}

#[hook]
pub(crate) fn use_dispatch() -> Dispatch {
    use_context().expect("the app provides a dispatcher")
}
