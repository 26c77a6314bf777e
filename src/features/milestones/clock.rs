use gloo::timers::callback::Interval;
use yew::prelude::*;

use crate::{
    components::use_language,
    game::LONGEST_THOUGHT_MS,
    saves::{SavedGame, Win},
    text::Message,
};

const TICK_MS: u32 = 250;

/// The playing time of a game, for the first screen.
pub(crate) fn clock(game: &SavedGame) -> Html {
    let is_running =
        game.position.moves() > 0 && !game.position.is_over() && game.info.win != Win::Showing;
    html! { <Clock playing_ms={game.info.playing_ms} running_since={is_running.then_some(game.info.played_at)} /> }
}

#[derive(PartialEq, Properties)]
struct ClockProps {
    /// The playing time up to the last move.
    playing_ms: u64,
    running_since: Option<u64>,
}

/// The clock keeps its own time, so that a tick draws nothing else.
#[component]
fn Clock(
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
