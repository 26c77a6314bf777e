use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::use_language;
use crate::text::Message;

#[derive(PartialEq, Properties)]
pub(crate) struct PasteFieldProps {
    pub label: Message,
    pub onopen: Callback<String>,
}

/// Touch screens can only paste into a field.
#[component]
pub(crate) fn PasteField(props: &PasteFieldProps) -> Html {
    let language = use_language();
    let field = use_node_ref();
    let onclick = props.onopen.reform({
        let field = field.clone();
        move |_| {
            field
                .cast::<HtmlTextAreaElement>()
                .map(|field| field.value())
                .unwrap_or_default()
        }
    });
    let label = language.text(&props.label);
    html! {
        <div class="paste">
            <textarea ref={field} rows="2" aria-label={label.clone()} placeholder={label} spellcheck="false" />
            <button {onclick}>{ language.text(&Message::OPEN) }</button>
        </div>
    }
}
