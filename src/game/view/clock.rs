use gloo::timers::callback::Interval;
use yew::prelude::*;

use crate::{components::use_language, game::moving::LONGEST_THOUGHT_MS, text::Message};

const TICK_MS: u32 = 250;

#[derive(PartialEq, Properties)]
pub(super) struct ClockProps {
    /// Up to the last move.
    pub playing_ms: u64,
    pub running_since: Option<u64>,
}

/// It keeps its own time, so that a tick draws nothing else.
#[component]
pub(super) fn Clock(
    &ClockProps {
        playing_ms,
        running_since,
    }: &ClockProps,
) -> Html {
    let language = use_language();
    let thought_ms = move || {
        running_since.map_or(0, |since| {
            (js_sys::Date::now() as u64)
                .saturating_sub(since)
                .min(LONGEST_THOUGHT_MS)
        })
    };
    let seconds = use_state_eq(|| 0).setter();
    use_effect_with((playing_ms, running_since), move |_| {
        let ticking = running_since.map(|_| {
            Interval::new(TICK_MS, move || {
                seconds.set((playing_ms + thought_ms()) / 1000)
            })
        });
        move || drop(ticking)
    });
    html! { <span class="clock" role="timer">{ language.text(&Message::clock(playing_ms.saturating_add(thought_ms()))) }</span> }
}
