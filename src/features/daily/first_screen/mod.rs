//! What the daily game adds to the first screen, with the words that the first download needs for it.

use yew::prelude::*;

use crate::{
    components::{Glyph, Icon, use_language},
    game::Play,
    reducer::{Command, CommandButton, Env, use_dispatch},
    saves::SavedGame,
    text::{Date, Message, messages},
};

messages! {
    daily_with_streak(days: usize),
    todays_game(days: usize),
}

pub(crate) fn caption(game: &SavedGame) -> Option<Message> {
    let day = game.info.source.day()?;
    Some(Message::daily_of(Date::Utc(day.start())))
}

/// Whether to offer today's game: if the player has played a daily game before, and has yet to begin this one.
/// At the end of a game that was played today, the calendar's small button is enough.
pub(crate) fn is_on_offer(play: &Play, env: &Env) -> bool {
    let (game, today, days) = (play.game(), env.today(), &play.profile.days);
    let is_new_day =
        !days.is_empty() && !days.contains(&today.0) && game.info.source.day() != Some(today);
    let is_allowed = !play.overrides.hides_menu && play.overrides.allows_daily();
    is_new_day && is_allowed && game.is_at_rest(today, env.zone)
}

/// A `streak` of 0 is not named.
pub(crate) fn todays_game_button(class: &'static str, streak: usize) -> Html {
    html! { <CommandButton {class} label={Message::todays_game(streak)} command={Command::TodaysGame} /> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct DailyButtonProps {
    pub streak: usize,
}

#[component]
pub(crate) fn DailyButton(&DailyButtonProps { streak }: &DailyButtonProps) -> Html {
    let (language, onclick) = (use_language(), use_dispatch().sending(Command::Daily));
    let name = language.text(&Message::daily_with_streak(streak));
    html! {
        <button class="daily" aria-label={name.clone()} title={name} aria-haspopup="dialog" {onclick}>
            <Glyph icon={Icon::CALENDAR} />
            if streak > 0 {
                <b class="streak">{ language.number(streak as u64) }</b>
            }
        </button>
    }
}

/// Leads to the day's result, if the game is that day's first try.
pub(crate) fn result_button(game: &SavedGame, is_small: bool) -> Html {
    html! {
        if let Some(day) = game.info.source.day().filter(|_| game.is_daily_try()) {
            <CommandButton command={Command::DailyResult(day)} icon={is_small.then_some(Icon::CALENDAR)} label={Message::SEE_RESULT} />
        }
    }
}
