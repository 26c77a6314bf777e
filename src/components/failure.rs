use yew::prelude::*;

use super::{Button, use_language};
use crate::text::Message;

#[derive(PartialEq, Properties)]
pub(crate) struct FailureProps {
    pub cause: Message,
    /// The label of the button that may mend the failure.
    pub label: Message,
    pub onclick: Callback<MouseEvent>,
}

/// A failure and its remedy, which stand where the answer would be.
#[component]
pub(crate) fn Failure(
    FailureProps {
        cause,
        label,
        onclick,
    }: &FailureProps,
) -> Html {
    let language = use_language();
    html! {
        <div class="failure">
            <p role="alert">{ language.text(cause) }</p>
            <Button label={label.clone()} {onclick} />
        </div>
    }
}
