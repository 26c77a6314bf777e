//! The win, over the board, and the end, beneath it so that the last position stays in view.

use gloo::{timers::callback::Timeout, utils::document};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{Button, Dispatch, use_dispatch, use_language};
use crate::{app::Action, text::Message};

/// Keys and taps this soon after opening were meant for the board.
const GUARD_MS: u32 = 450;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ending {
    Won,
    WonOnLastMove,
    Over { points: u64, is_record: bool },
}

#[derive(PartialEq, Properties)]
pub(crate) struct OverlayProps {
    pub ending: Ending,
    pub keep_going: Action,
    pub play_again: Action,
    pub review: Action,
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

    let (kind, title, detail) = match props.ending {
        Ending::Won => ("won", Message::YouWon, Message::WinGoesOn),
        Ending::WonOnLastMove => ("won", Message::YouWon, Message::WinOnLastMove),
        Ending::Over {
            points,
            is_record: true,
        } => ("over", Message::GameOver, Message::RecordScore { points }),
        Ending::Over { points, .. } => ("over", Message::GameOver, Message::Points { points }),
    };
    html! {
        <div
            ref={root}
            class={classes!("overlay", is_guarded.then_some("guarded"))}
            data-overlay={kind}
            role="group"
            aria-labelledby="overlay-message"
            {onkeydown}
        >
            <div class="message" id="overlay-message">
                <h2>{ language.text(&title) }</h2>
                <p>{ language.text(&detail) }</p>
            </div>
            <ContextProvider<Dispatch> context={if is_guarded { Dispatch::noop() } else { dispatch }}>
                <div class="buttons">
                    if props.ending == Ending::Won {
                        <Button class="primary" label={Message::KeepGoing} action={props.keep_going.clone()} />
                        <Button class="quiet" label={Message::PlayAgain} action={props.play_again.clone()} />
                    } else {
                        <Button class="quiet" label={Message::Review} action={props.review.clone()} />
                        <Button class="primary" label={Message::PlayAgain} action={props.play_again.clone()} />
                    }
                </div>
            </ContextProvider<Dispatch>>
        </div>
    }
}
