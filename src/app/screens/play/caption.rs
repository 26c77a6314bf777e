//! The quiet facts beneath the board.

use std::rc::Rc;

use gloo::timers::callback::Interval;
use yew::prelude::*;

use crate::{
    app::{current::LONGEST_THOUGHT_MS, navigation, route::DialogRoute},
    calendar::Day,
    components::{Button, Glyph, Icon, use_dispatch, use_language},
    saves::{SavedGame, Source, Terms},
    text::{Date, Message},
};

/// How to play is told until this move.
const INVITED_MOVES: usize = 3;
const TICK_MS: u32 = 250;

#[derive(PartialEq, Properties)]
pub(super) struct CaptionProps {
    pub game: Rc<SavedGame>,
    pub terms: Option<Rc<Terms>>,
    pub today: Day,
    pub streak: usize,
    pub has_clock: bool,
    pub last_split: Option<Message>,
}

#[component]
pub(super) fn Caption(
    &CaptionProps {
        ref game,
        ref terms,
        today,
        streak,
        has_clock,
        ref last_split,
    }: &CaptionProps,
) -> Html {
    let language = use_language();
    let (category, moves) = (game.category(), game.position.moves());
    let shape = Message::shape(category.size, category.odds);
    let daily = match game.info.source {
        Source::Daily(day) if day == today.0 => Some(Message::DailyGame),
        Source::Daily(day) => Some(Message::DailyOf {
            day: Date::Utc(Day(day).start()),
        }),
        _ => None,
    };
    html! {
        <div class="caption">
            <div class="facts">
                <Button
                    class="shape"
                    spoken={Message::ChangeShape { shape: shape.clone().into() }}
                    label={shape}
                    action={navigation::Action::Open(DialogRoute::Setup)}
                />
                <div class="standing">
                    <span>{ daily.map(|daily| language.text(&daily)) }</span>
                    <span>{ language.text(&Message::Moves { moves }) }</span>
                </div>
                if has_clock {
                    <Clock playing_ms={game.info.playing_ms} running_since={(moves > 0).then_some(game.info.played_at)} />
                }
                <DailyButton {streak} is_brief={has_clock} />
            </div>
            if let Some(terms) = terms.as_deref() {
                <p class="race">
                    <b>{ language.text(&terms.into()) }</b>
                    if let Some(rival) = terms.rival() {
                        <span>{ language.text(&Message::RivalNow { points: rival.game_at(moves).score() }) }</span>
                    }
                </p>
            } else if let Some(split) = last_split.as_ref().filter(|_| has_clock) {
                <p class="invitation">{ language.text(split) }</p>
            } else if moves < INVITED_MOVES {
                <p class="invitation">{ language.text(&Message::Invitation) }</p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct DailyButtonProps {
    pub streak: usize,
    /// Leaves out the word, where there is little room.
    pub is_brief: bool,
}

#[component]
pub(super) fn DailyButton(&DailyButtonProps { streak, is_brief }: &DailyButtonProps) -> Html {
    let language = use_language();
    let onclick = use_dispatch().reform(|_| navigation::Action::Open(DialogRoute::Daily).into());
    let name = language.text(&Message::DailyWithStreak { days: streak });
    html! {
        <button class="daily" aria-label={name.clone()} title={name} aria-haspopup="dialog" {onclick}>
            <Glyph icon={Icon::CALENDAR} />
            if !is_brief {
                <span>{ language.text(&Message::Daily) }</span>
            }
            if streak > 0 {
                <b class="streak">{ language.number(streak as u64) }</b>
            }
        </button>
    }
}

#[derive(PartialEq, Properties)]
struct ClockProps {
    /// Up to the last move.
    playing_ms: u64,
    running_since: Option<u64>,
}

/// It keeps its own time, so that a tick draws nothing else.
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
