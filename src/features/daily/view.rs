use std::rc::Rc;

use yew::prelude::*;

use super::{Daily, Msg, calendar::Calendar, streak};
use crate::{
    calendar::Day,
    components::{Button, Figures, Note, Picture, use_language},
    reducer::use_dispatch,
    saves::Profile,
    services::{ViewContext, sharing::circumstances},
    text::{Date, Message},
};

const MINUTE_MS: u64 = 60_000;

impl Daily {
    pub fn view(&self, &ViewContext { play, env, .. }: &ViewContext) -> Html {
        let today = env.today();
        let wait_ms = env.zone.start_of(Day(today.0 + 1)).saturating_sub(env.now);
        let circumstances = self.result().map(circumstances).unwrap_or_default();
        html! { <DailyView daily={self.clone()} {circumstances} profile={play.profile.clone()} streak={streak(&play.profile, env)} {today} {wait_ms} /> }
    }
}

#[derive(PartialEq, Properties)]
struct DailyProps {
    pub daily: Daily,
    /// How its result came about.
    pub circumstances: Vec<Message>,
    pub profile: Rc<Profile>,
    pub today: Day,
    pub streak: usize,
    /// The time until the next game.
    pub wait_ms: u64,
}

#[component]
fn DailyView(
    &DailyProps {
        ref daily,
        ref circumstances,
        ref profile,
        today,
        streak,
        wait_ms,
    }: &DailyProps,
) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let (is_today, is_tried) = (daily.day == today, profile.days.contains(&daily.day.0));
    let wait_ms = wait_ms.next_multiple_of(MINUTE_MS);
    let entries = vec![
        (Message::STREAK, language.text(&Message::days(streak))),
        (
            Message::NEXT_GAME_IN,
            language.text(&Message::duration(wait_ms)),
        ),
    ];
    let label = match (daily.unfinished(), is_today, is_tried) {
        (Some(_), true, _) => Message::DAILY_RESUME,
        (Some(_), false, _) => Message::RESUME,
        (None, true, false) => Message::DAILY_PLAY,
        (None, true, true) => Message::TRY_AGAIN,
        (None, false, _) => Message::PLAY_FROM_START,
    };
    let result = daily.result();
    html! {
        <div class="stack">
            <Figures {entries} />
            <section>
                <h3>{ language.date(Date::Utc(daily.day.start())) }</h3>
                if let Some(result) = result {
                    <div class="daily-result">
                        <Picture board={result.board} label={Message::LAST_POSITION} />
                        <div>
                            <b>{ language.text(&Message::points(result.outcome.score)) }</b>
                            for text in circumstances.iter().cloned() {
                                <Note {text} />
                            }
                        </div>
                    </div>
                } else if is_today {
                    <p>{ language.text(&Message::DAILY_ABOUT) }</p>
                }
                <div class="buttons">
                    if result.is_some() {
                        <Button class="primary" label={Message::SHARE_RESULT} onclick={dispatch.sending(Msg::ShareResult)} />
                    }
                    if daily.is_known() || !is_tried {
                        <Button class={classes!(result.is_none().then_some("primary"))} {label} onclick={dispatch.sending(Msg::Play)} />
                    }
                </div>
            </section>
            <Calendar month={daily.month} chosen={daily.day} {today} {profile} />
        </div>
    }
}
