//! What a link to a day's game leads to, and how a day's game starts.

use std::rc::Rc;

use super::tries::Tries;
use crate::{
    calendar::Day,
    game::{self, Play},
    reducer::{Command, Env, Notice},
    saves::Row,
    services::{Context, archive},
    text::{Date, Message},
};

#[derive(Clone)]
pub(crate) enum LinkMsg {
    OpenToday,
    /// The archive's games on the tiles of the link's day.
    Found(Day, Rc<[Row]>),
}

pub(crate) fn open_link(date: &str, cx: &mut Context) {
    match date.parse() {
        Ok(day) => open_day(day, cx),
        Err(()) => cx
            .env
            .notify(Notice::refusal(Message::LINK_REFUSED, Message::CAUSE_DATE)),
    }
}

fn open_day(day: Day, cx: &mut Context) {
    if !cx.play.admits(&day.tiles(), cx.env) {
        return;
    }
    if cx.play.profile.has_tried(day) {
        archive::look_up_link(
            async move |storage| LinkMsg::Found(day, storage.rows_of(&day.tiles()).await),
            cx.env,
        );
    } else {
        start_game(day, cx.play, cx.env);
    }
}

pub(crate) fn update_link(msg: LinkMsg, cx: &mut Context) {
    let LinkMsg::Found(day, rows) = msg else {
        return open_day(cx.env.today(), cx);
    };
    let tries = Tries::of(day, &rows);
    match tries.unfinished().filter(|_| tries.result().is_none()) {
        Some(game) => cx.env.send(game::Msg::Resume(game)),
        None if cx.env.open_days().contains(&day) && !cx.play.overrides.hides_menu => {
            cx.env.send(Command::DailyResult(day))
        }
        None => start_game(day, cx.play, cx.env),
    }
}

/// Today's tiles make the real daily game. Any other day's make an ordinary game.
pub(super) fn start_game(day: Day, play: &mut Play, env: &mut Env) {
    let is_today = env.open_days().contains(&day);
    let game = play.game_on(day.tiles(), env);
    if play.start(game, env) && !is_today {
        let notice = Notice::status(Message::daily_other_day(Date::Utc(day.start())));
        env.send(notice.offering(Message::DAILY_TODAY, LinkMsg::OpenToday));
    }
}
