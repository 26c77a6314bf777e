use gloo::timers::callback::Interval;
use yew::prelude::*;

use crate::{
    components::use_language,
    game::Stopwatch,
    saves::{SavedGame, Win},
    text::Message,
};

const TICK_MS: u32 = 250;

/// The playing time of a game, for the first screen.
pub(crate) fn clock(game: &SavedGame, stopwatch: Stopwatch) -> Html {
    let is_running =
        game.position.moves() > 0 && !game.position.is_over() && game.info.win != Win::Showing;
    html! { <Clock playing_ms={game.info.playing_ms} stopwatch={is_running.then_some(stopwatch)} /> }
}

#[derive(PartialEq, Properties)]
struct ClockProps {
    /// The playing time up to the last move.
    playing_ms: u64,
    stopwatch: Option<Stopwatch>,
}

/// The clock keeps its own time, so that a tick draws nothing else.
#[component]
fn Clock(
    &ClockProps {
        playing_ms,
        stopwatch,
    }: &ClockProps,
) -> Html {
    let language = use_language();
    let thought_ms =
        move || stopwatch.map_or(0, |watch| watch.elapsed_ms(js_sys::Date::now() as u64));
    let seconds = use_state_eq(|| 0).setter();
    use_effect_with((playing_ms, stopwatch), move |_| {
        let ticking = stopwatch.map(|_| {
            Interval::new(TICK_MS, move || {
                seconds.set((playing_ms + thought_ms()) / 1000)
            })
        });
        move || drop(ticking)
    });
    html! { <span class="clock" role="timer">{ language.text(&Message::clock(playing_ms.saturating_add(thought_ms()))) }</span> }
}
