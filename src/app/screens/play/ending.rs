//! What the overlay says and offers, for each way that a game can be won or be over.

use std::rc::Rc;

use yew::prelude::*;

use super::Action;
use crate::{
    app::{
        Dispatch, current, navigation,
        route::{DialogRoute, ScreenRoute, ViewerMode},
        sharing, use_dispatch,
    },
    calendar::Day,
    components::{Button, Glyph, Icon, IconButton, Overlay, use_guard, use_language},
    saves::{SavedGame, Source, Win},
    text::{Message, TileValue},
};

#[derive(PartialEq, Properties)]
pub(super) struct EndingProps {
    pub game: Rc<SavedGame>,
    pub goal: u8,
    pub is_record: bool,
    pub streak: usize,
}

#[component]
pub(super) fn Ending(
    &EndingProps {
        ref game,
        goal,
        is_record,
        streak,
    }: &EndingProps,
) -> Html {
    let (is_guarded, dispatch) = (use_guard(), use_dispatch());
    let dispatch = if is_guarded {
        Dispatch::default()
    } else {
        dispatch
    };
    let (is_win, is_over) = (game.info.win == Win::Showing, game.position.is_over());
    let (points, tile) = (game.score(), TileValue(goal));
    let won = Message::YouMade { tile };
    let result = current::head_to_head(game).filter(|_| is_over);
    let is_challenge = result.is_some();
    let (title, details) = match result {
        Some(result) => (result.winner, vec![result.scores, result.help]),
        None if is_win && is_over => (won, vec![Message::WinOnLastMove]),
        None if is_win => {
            let time = Message::clock(game.info.playing_ms).into();
            let moves = game.position.moves();
            (won, vec![Message::WinTook { time, moves }])
        }
        None if game.info.has_autoplayed() => {
            (Message::GameOver, vec![Message::AutoplaySetsNoBest])
        }
        None if is_record => (Message::GameOver, vec![Message::RecordScore { points }]),
        None => (Message::GameOver, vec![Message::Points { points }]),
    };
    let first_try_of = match game.info.source {
        Source::Daily(day) if game.info.is_first_try => Some(Day(day)),
        _ => None,
    };
    let play_again = current::Action::PlayAgain;
    let review = navigation::Action::Show(ScreenRoute::viewer(ViewerMode::Review, game.key()));
    let extras = html! {
        if !is_challenge {
            if !is_win {
                <DailyButton {streak} onclick={dispatch.sending(navigation::Action::Open(DialogRoute::Daily))} />
            }
            <IconButton icon={Icon::SHARE} label={Message::SharePicture} onclick={dispatch.sending(sharing::Action::Picture)} />
        } else if let Some(day) = first_try_of {
            <IconButton icon={Icon::CALENDAR} label={Message::SeeResult} onclick={dispatch.sending(current::Action::ShowDaily(day))} />
        }
    };
    html! {
        <Overlay {is_win} {is_guarded} {title} {details} is_unhelped={game.summary().is_unhelped() && !is_challenge} {extras}>
            if is_over {
                <Button class="quiet" label={Message::Review} onclick={dispatch.sending(review)} />
                if is_challenge {
                    <Button class="quiet" label={Message::SendItBack} onclick={dispatch.sending(sharing::Action::Reply)} />
                } else if let Some(day) = first_try_of {
                    <Button class="quiet" label={Message::SeeResult} onclick={dispatch.sending(current::Action::ShowDaily(day))} />
                }
                <Button class="primary" label={Message::PlayAgain} onclick={dispatch.sending(play_again)} />
            } else {
                <Button class="primary" label={Message::KeepGoing} onclick={dispatch.sending(Action::KeepGoing)} />
                <Button class="quiet" label={Message::PlayAgain} onclick={dispatch.sending(play_again)} />
            }
        </Overlay>
    }
}

#[derive(PartialEq, Properties)]
struct DailyButtonProps {
    streak: usize,
    onclick: Callback<MouseEvent>,
}

#[component]
fn DailyButton(
    &DailyButtonProps {
        streak,
        ref onclick,
    }: &DailyButtonProps,
) -> Html {
    let language = use_language();
    let name = language.text(&Message::DailyWithStreak { days: streak });
    html! {
        <button class="daily" aria-label={name.clone()} title={name} aria-haspopup="dialog" {onclick}>
            <Glyph icon={Icon::CALENDAR} />
            if streak > 0 {
                <b class="streak">{ language.number(streak as u64) }</b>
            }
        </button>
    }
}
