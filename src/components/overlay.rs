//! The win and the end. Both stand beneath the board, so that its tiles stay in view.

use gloo::{timers::callback::Timeout, utils::document};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{Dispatch, NoHelp, use_dispatch, use_language};
use crate::text::Message;

/// Keys and taps this soon after opening were meant for the board.
const GUARD_MS: u32 = 450;

#[derive(PartialEq, Properties)]
pub(crate) struct OverlayProps {
    pub is_win: bool,
    pub title: Message,
    pub details: Vec<Message>,
    pub is_unhelped: bool,
    /// Small buttons, beside the title.
    pub extras: Html,
    /// The main buttons.
    pub children: Html,
}

#[component]
pub(crate) fn Overlay(props: &OverlayProps) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let root = use_node_ref();
    let guard = use_state(|| true);
    let is_guarded = *guard;

    use_effect_with(root.clone(), move |root| {
        // A page in a frame must not take the focus from its host.
        let root = root
            .cast::<HtmlElement>()
            .filter(|_| document().has_focus().unwrap_or(false));
        if let Some(primary) = root.and_then(|root| root.query_selector(".primary").ok()?) {
            let _ = primary.unchecked_into::<HtmlElement>().focus();
        }
        let timer = Timeout::new(GUARD_MS, move || guard.set(false));
        move || drop(timer)
    });

    // A key that is held down was pressed before the overlay, however long it stays down.
    let onkeydown = move |event: KeyboardEvent| {
        if matches!(event.key().as_str(), "Enter" | " ") && (is_guarded || event.repeat()) {
            event.prevent_default();
        }
    };

    let guarded = is_guarded.then_some("guarded");
    html! {
        <div ref={root} class={classes!("overlay", guarded)} {onkeydown}>
            <ContextProvider<Dispatch> context={if is_guarded { Dispatch::noop() } else { dispatch }}>
                <div class={guarded} data-overlay={if props.is_win { "won" } else { "over" }} role="group" aria-labelledby="overlay-message">
                    <div class="message" id="overlay-message">
                        <h2>{ language.text(&props.title) }</h2>
                        <p>
                            { language.sentences(&props.details) }
                            if props.is_unhelped {
                                { " " }<NoHelp />
                            }
                        </p>
                    </div>
                    <div class="buttons">{ props.children.clone() }</div>
                </div>
                <div class="extras">{ props.extras.clone() }</div>
            </ContextProvider<Dispatch>>
        </div>
    }
}
