use gloo::{events::EventListener, utils::document};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use crate::{state::Action, ui::widgets::Send};

#[derive(Properties)]
pub(in crate::ui) struct Props {
    pub name: &'static str,
    pub send: Send,
    pub content: Html,
}

/// Comparing the content would cost more than drawing it.
impl PartialEq for Props {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

/// The browser's modal dialog holds the focus, and this gives it back.
#[component]
pub(in crate::ui) fn Dialog(props: &Props) -> Html {
    let dialog = use_node_ref();
    let (element, send) = (dialog.clone(), props.send.clone());
    use_effect_with((), move |()| {
        let opener = document().active_element();
        let listeners = element.cast::<HtmlDialogElement>().map(|dialog| {
            let _ = dialog.show_modal();
            // A press on the dialog itself, outside its content, is a press on the backdrop.
            ["close", "click"].map(|kind| {
                let send = send.clone();
                EventListener::new(&dialog, kind, move |event| {
                    if event.target() == event.current_target() {
                        send.emit(Action::Close);
                    }
                })
            })
        });
        move || {
            drop(listeners);
            let _ = element
                .cast::<HtmlDialogElement>()
                .map(|dialog| dialog.close());
            let _ = opener
                .and_then(|opener| opener.dyn_into::<HtmlElement>().ok())
                .map(|opener| opener.focus());
        }
    });
    let element = dialog.clone();
    use_effect_with(props.name, move |_| {
        let find = |selector| {
            element
                .cast::<HtmlElement>()?
                .query_selector(selector)
                .ok()?
        };
        let _ = find("[data-first]")
            .or_else(|| find("h2"))
            .map(|first| first.unchecked_into::<HtmlElement>().focus());
    });
    html! { <dialog aria-label={props.name} ref={dialog}>{ props.content.clone() }</dialog> }
}
