//! The win and the end. Both stand beneath the board, so that its tiles stay in view.

use gloo::{timers::callback::Timeout, utils::document};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::use_language;
use crate::text::Message;

/// Keys and taps this soon after opening were meant for the board.
const GUARD_MS: u32 = 450;

/// Whether an overlay has only just come, so that its buttons must do nothing yet.
#[hook]
pub(crate) fn use_guard() -> bool {
    let guard = use_state(|| true);
    let lift = guard.setter();
    use_effect_with((), move |()| {
        let timer = Timeout::new(GUARD_MS, move || lift.set(false));
        move || drop(timer)
    });
    *guard
}

#[derive(PartialEq, Properties)]
pub(crate) struct OverlayProps {
    pub is_win: bool,
    /// The value of [`use_guard`].
    pub is_guarded: bool,
    pub title: Message,
    pub details: Vec<Message>,
    /// The game's standing, after the details.
    pub label: Html,
    /// Small buttons, beside the title.
    pub extras: Html,
    /// The main buttons.
    pub children: Html,
    /// Lines beneath the buttons. They may come late, and move nothing there.
    pub footer: Html,
}

#[component]
pub(crate) fn Overlay(props: &OverlayProps) -> Html {
    let language = use_language();
    let root = use_node_ref();
    let is_guarded = props.is_guarded;

    use_effect_with(root.clone(), move |root| {
        // A page in a frame must not take the focus from its host.
        let root = root
            .cast::<HtmlElement>()
            .filter(|_| document().has_focus().unwrap_or(false));
        if let Some(primary) = root.and_then(|root| root.query_selector(".primary").ok()?) {
            let _ = primary.unchecked_into::<HtmlElement>().focus();
        }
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
            <div class={guarded} data-overlay={if props.is_win { "won" } else { "over" }} role="group" aria-labelledby="overlay-message">
                <div class="message" id="overlay-message">
                    <h2>{ language.text(&props.title) }</h2>
                    <p>
                        { language.sentences(&props.details) }
                        { " " }{ props.label.clone() }
                    </p>
                </div>
                <div class="buttons">{ props.children.clone() }</div>
                { props.footer.clone() }
            </div>
            <div class="extras">{ props.extras.clone() }</div>
        </div>
    }
}
