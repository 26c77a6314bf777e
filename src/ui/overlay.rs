//! The win, over the board, and the end, beneath it so that the last position stays in view.

use gloo::{
    events::{EventListener, EventListenerOptions},
    timers::callback::Timeout,
    utils::document,
};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::widgets::{Send, button, div, text};
use crate::{
    english::counted,
    saves::Category,
    state::{Action, Purpose},
};

/// Keys and taps this soon after opening were meant for the board.
const GUARD_MS: u32 = 450;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub send: Send,
    pub is_win: bool,
    pub is_over: bool,
    pub is_best: bool,
    pub score: u64,
    pub category: Category,
}

#[component]
pub(super) fn Overlay(props: &Props) -> Html {
    let (root, is_guarded) = (use_node_ref(), use_state(|| true));
    let (element, guard) = (root.clone(), is_guarded.setter());
    use_effect_with(*is_guarded, move |&is_guarded| {
        let watchers = element.cast::<HtmlElement>().map(|root| {
            let may_focus = is_guarded && document().has_focus().unwrap_or(false);
            let primary = root
                .query_selector(".primary")
                .ok()
                .flatten()
                .filter(|_| may_focus);
            let _ = primary.map(|primary| primary.unchecked_into::<HtmlElement>().focus());
            // A key that is held down was pressed before the overlay, however long it stays down.
            let swallow = move |event: &Event| {
                let key: &KeyboardEvent = event.unchecked_ref();
                if matches!(key.key().as_str(), "Enter" | " ") && (is_guarded || key.repeat()) {
                    event.prevent_default();
                }
            };
            let keys = EventListener::new_with_options(
                &root,
                "keydown",
                EventListenerOptions::enable_prevent_default(),
                swallow,
            );
            (
                keys,
                is_guarded.then(|| Timeout::new(GUARD_MS, move || guard.set(false))),
            )
        });
        move || drop(watchers)
    });

    let is_guarded = *is_guarded;
    let send = if is_guarded {
        &Send::noop()
    } else {
        &props.send
    };
    let again = |class| {
        button(
            send,
            class,
            "Play again",
            Action::NewGame(props.category.size, props.category.odds),
        )
    };
    let points = counted(props.score, "point");
    let (title, words, buttons) = if props.is_win {
        let words = if props.is_over {
            "It was your last move, too: the game is over."
        } else {
            "The tiles go on from here."
        };
        (
            "You made 2048!",
            words.into(),
            [
                button(send, "primary", "Keep going", Action::KeepGoing),
                again("quiet"),
            ],
        )
    } else {
        let words = if props.is_best {
            format!("{points}, your best")
        } else {
            points
        };
        (
            "Game over",
            words,
            [
                button(send, "quiet", "Review", Action::View(Purpose::Review)),
                again("primary"),
            ],
        )
    };
    let message = div("message")
        .attr("id", "overlay-message")
        .child(text("h2", "", title))
        .child(text("p", "", &words));
    html! {
        <div
            class={if is_guarded { "overlay guarded" } else { "overlay" }}
            data-overlay={if props.is_win { "won" } else { "over" }}
            role="group"
            aria-labelledby="overlay-message"
            ref={root}
        >
            { Html::from(message) }
            { Html::from(div("buttons").children(buttons)) }
        </div>
    }
}
