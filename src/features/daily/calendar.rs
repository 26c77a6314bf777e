use std::rc::Rc;

use yew::prelude::*;

use super::Msg;
use crate::{
    calendar::Day,
    components::{Icon, IconButton, use_language},
    reducer::use_dispatch,
    saves::Profile,
    text::{Date, Message},
};

#[derive(PartialEq, Properties)]
pub(super) struct CalendarProps {
    /// Any day of the month that is shown.
    pub month: Day,
    pub chosen: Day,
    pub today: Day,
    pub profile: Rc<Profile>,
}

#[component]
pub(super) fn Calendar(
    &CalendarProps {
        month,
        chosen,
        today,
        ref profile,
    }: &CalendarProps,
) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let days = month.month();
    let (first, after_last) = (Day(days.start), Day(days.end));
    let week = first.week_start(language.first_weekday()).0;
    let day_button = |day: Day| {
        let (date, is_played) = (Date::Utc(day.start()), profile.days.contains(&day.0));
        html! {
            <button
                class={classes!(is_played.then_some("played"))}
                aria-label={if is_played { language.text(&Message::day_played(date)) } else { language.date(date) }}
                aria-pressed={(day == chosen).to_string()}
                aria-current={(day == today).then_some("date")}
                disabled={day > today}
                onclick={dispatch.sending(Msg::Pick(day))}
            >
                { language.number((day.0 - first.0 + 1).into()) }
            </button>
        }
    };
    html! {
        <section class="calendar">
            <div class="month">
                <IconButton icon={Icon::BACK} label={Message::PREVIOUS_MONTH} onclick={dispatch.sending(Msg::Turn(Day(first.0.saturating_sub(1))))} />
                <b>{ language.date(Date::Month(first.start())) }</b>
                <IconButton icon={Icon::NEXT} label={Message::NEXT_MONTH} onclick={dispatch.sending(Msg::Turn(after_last))} enabled={after_last <= today} />
            </div>
            <div class="days">
                for day in week..week + 7 {
                    <small aria-hidden="true">{ language.date(Date::Weekday(Day(day).start())) }</small>
                }
                for _ in week..first.0 {
                    <span />
                }
                { for days.map(Day).map(day_button) }
            </div>
        </section>
    }
}
