//! What the overlay says and offers, for each way that a game can be won or be over.

use std::rc::Rc;

use yew::prelude::*;

use super::{Dispatch, use_dispatch};
use crate::{
    calendar::Day,
    components::{Button, Glyph, Icon, IconButton, Overlay, use_guard, use_language},
    game::{Action, ForVisit, Wish, terms},
    saves::{Category, SavedGame, Source, Win},
    text::{Message, TileValue},
};

#[derive(PartialEq, Properties)]
pub(super) struct EndingProps {
    pub game: Rc<SavedGame>,
    pub goal: u8,
    pub is_record: bool,
    pub streak: usize,
    pub for_visit: ForVisit,
}

#[component]
pub(super) fn Ending(
    &EndingProps {
        ref game,
        goal,
        is_record,
        streak,
        for_visit,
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
    let won = Message::you_made(tile);
    let result = terms::head_to_head(game).filter(|_| is_over);
    let is_challenge = result.is_some();
    let (title, details) = match result {
        Some(result) => (result.winner, vec![result.scores, result.help]),
        None if is_win && is_over => (won, vec![Message::WIN_ON_LAST_MOVE]),
        None if is_win => {
            let time = Message::clock(game.info.playing_ms);
            let moves = game.position.moves();
            (won, vec![Message::win_took(moves, time)])
        }
        None if game.info.has_autoplayed() => {
            (Message::GAME_OVER, vec![Message::AUTOPLAY_SETS_NO_BEST])
        }
        None if is_record => (Message::GAME_OVER, vec![Message::record_score(points)]),
        None => (Message::GAME_OVER, vec![Message::points(points)]),
    };
    let first_try_of = match game.info.source {
        Source::Daily(day) if game.info.is_first_try => Some(Day(day)),
        _ => None,
    };

    let has_more = !for_visit.hides_menu;
    let extras = html! {
        if has_more && !is_challenge {
            if !is_win && for_visit.allows(Category::CLASSIC) {
                <DailyButton {streak} onclick={dispatch.sending(Wish::Daily)} />
            }
            <IconButton icon={Icon::SHARE} label={Message::SHARE_PICTURE} onclick={dispatch.sending(Wish::SharePicture)} />
        } else if let Some(day) = first_try_of.filter(|_| has_more) {
            <IconButton icon={Icon::CALENDAR} label={Message::SEE_RESULT} onclick={dispatch.sending(Wish::DailyResult(day))} />
        }
    };
    html! {
        <Overlay {is_win} {is_guarded} {title} {details} is_unhelped={game.summary().is_unhelped() && !is_challenge} {extras}>
            if is_over {
                if has_more {
                    <Button class="quiet" label={Message::REVIEW} onclick={dispatch.sending(Wish::Review)} />
                    if is_challenge {
                        <Button class="quiet" label={Message::SEND_IT_BACK} onclick={dispatch.sending(Wish::SendItBack)} />
                    } else if let Some(day) = first_try_of {
                        <Button class="quiet" label={Message::SEE_RESULT} onclick={dispatch.sending(Wish::DailyResult(day))} />
                    }
                }
                <Button class="primary" label={Message::PLAY_AGAIN} onclick={dispatch.sending(Action::PlayAgain)} />
            } else {
                <Button class="primary" label={Message::KEEP_GOING} onclick={dispatch.sending(Action::KeepGoing)} />
                <Button class="quiet" label={Message::PLAY_AGAIN} onclick={dispatch.sending(Action::PlayAgain)} />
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
