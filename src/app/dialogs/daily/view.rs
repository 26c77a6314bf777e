use yew::prelude::*;

use super::{Action, Daily};
use crate::{
    components::{Button, Figures, use_language},
    text::{Date, Message, TileValue},
};

#[derive(PartialEq, Properties)]
pub(crate) struct DailyProps {
    pub daily: Daily,
    pub streak: usize,
    pub is_tried: bool,
}

#[component]
pub(crate) fn DailyView(
    &DailyProps {
        ref daily,
        streak,
        is_tried,
    }: &DailyProps,
) -> Html {
    let language = use_language();
    let day = vec![
        (Message::Date, language.date(Date::Utc(daily.day.start()))),
        (
            Message::Streak,
            language.text(&Message::Days { days: streak }),
        ),
    ];
    let result = daily.outcome().map(|outcome| {
        vec![
            (Message::Score, language.number(outcome.score)),
            (Message::TopTile, TileValue(outcome.top).text(&language)),
            (Message::MovesHeading, language.number(outcome.moves as u64)),
        ]
    });
    let label = match (daily.unfinished(), is_tried) {
        (Some(_), _) => Message::DailyResume,
        (None, true) => Message::DailyRetry,
        (None, false) => Message::DailyPlay,
    };
    html! {
        <div class="stack">
            <p>{ language.text(&Message::DailyAbout) }</p>
            <Figures entries={day} />
            if let Some(entries) = result.clone() {
                <Figures {entries} />
            }
            <div class="buttons">
                if result.is_some() {
                    <Button label={Message::ShareResult} action={Action::ShareResult} />
                }
                if daily.is_known() || !is_tried {
                    <Button class="primary" {label} action={Action::Play} />
                }
            </div>
        </div>
    }
}
