use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::use_language;
use crate::text::Message;

#[derive(PartialEq, Properties)]
pub(crate) struct ModalProps {
    pub title: Message,
    pub onclose: Callback<Event>,
    pub children: Html,
}

/// The browser's modal dialog holds the focus, and this gives it back.
#[component]
pub(crate) fn Modal(
    ModalProps {
        title,
        onclose,
        children,
    }: &ModalProps,
) -> Html {
    let language = use_language();
    let dialog = use_node_ref();

    use_effect_with(dialog.clone(), |dialog| {
        let opener = document()
            .active_element()
            .and_then(|opener| opener.dyn_into::<HtmlElement>().ok());
        let dialog = dialog.cast::<HtmlDialogElement>();
        if let Some(dialog) = &dialog {
            let _ = dialog.show_modal();
        }
        move || {
            dialog.inspect(HtmlDialogElement::close);
            // The opener may have gone meanwhile, as with the game that it was about.
            let board = || {
                document()
                    .query_selector("[data-board]")
                    .ok()??
                    .dyn_into()
                    .ok()
            };
            let target = opener.filter(|opener| opener.is_connected()).or_else(board);
            target.inspect(|target| _ = target.focus());
        }
    });

    // The body takes the focus so that keys scroll it, unless the content names a first stop.
    use_effect_with((dialog.clone(), title.clone()), |(dialog, _)| {
        let find = |selector| {
            dialog
                .cast::<HtmlElement>()?
                .query_selector(selector)
                .ok()?
        };
        if let Some(first) = find(".first-stop").or_else(|| find(".panel-body")) {
            let _ = first.unchecked_into::<HtmlElement>().focus();
        }
    });

    // The dialog itself, outside its content, is the backdrop. A selection that only ends there
    // began elsewhere, and closes nothing.
    let is_backdrop = {
        let dialog = dialog.clone();
        move |event: &Event| event.target() == dialog.get().map(Into::into)
    };
    let began_on_backdrop = use_mut_ref(|| false);
    let onpointerdown = {
        let (began_on_backdrop, is_backdrop) = (began_on_backdrop.clone(), is_backdrop.clone());
        move |event: PointerEvent| _ = began_on_backdrop.replace(is_backdrop(&event))
    };
    let onclick = {
        let onclose = onclose.clone();
        move |event: MouseEvent| {
            if began_on_backdrop.take() && is_backdrop(&event) {
                onclose.emit(event.into());
            }
        }
    };

    html! {
        <dialog ref={dialog} aria-label={language.text(title)} {onpointerdown} {onclick} {onclose}>
            { children.clone() }
        </dialog>
    }
}
