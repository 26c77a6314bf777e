//! What a challenge or a reply leads to, given the games that the player has on its tiles.

use std::rc::Rc;

use game2048_rules::record::{
    Record,
    link::{Claim, Duel, Link},
};

use super::{challenge::head_to_head, start_challenge};
use crate::{
    game::{self, Play},
    reducer::{Effect, Env, Notice, notices::Kind},
    route::Route,
    saves::{JournalRequest, SavedGame, Terms},
    services::{Context, Navigate, archive},
    text::Message,
};

type OwnGames = Vec<Rc<SavedGame>>;

/// Whether `sent` is `game`, as it stood when its link was made.
pub(super) fn was_sent_from(sent: &Record, game: &SavedGame) -> bool {
    !sent.is_empty() && game.record.common_moves(sent) == sent.len()
}

/// A link, with the player's own games on its tiles, which the archive has looked up.
#[derive(Clone)]
pub(crate) enum LinkMsg {
    Challenge(OwnGames, Box<Record>, Claim),
    Reply(OwnGames, Box<Duel>),
}

pub(crate) fn update_link(msg: LinkMsg, cx: &mut Context) {
    match msg {
        LinkMsg::Challenge(own, rival, claim) => {
            meet_challenge(&own, rival, claim, cx.play, cx.env)
        }
        LinkMsg::Reply(own, duel) => meet_reply(&own, *duel, cx.env),
    }
}

pub(crate) fn open_challenge(rival: Box<Record>, claim: Claim, cx: &mut Context) {
    if cx.play.admits(rival.start(), cx.env) {
        archive::look_up_link(
            async move |storage| {
                LinkMsg::Challenge(storage.own_games_of(rival.start()).await, rival, claim)
            },
            cx.env,
        );
    }
}

fn meet_challenge(
    own: &OwnGames,
    rival: Box<Record>,
    claim: Claim,
    play: &mut Play,
    env: &mut Env,
) {
    let tries = || own.iter().filter(|game| game.rival() == Some(&rival));
    if let Some(game) = tries().rfind(|game| !game.position.is_over()) {
        return env.send(game::Msg::Resume(game.key()));
    }
    if let Some(game) = tries().next() {
        return env.send(Route::ChallengeResult(game.key()));
    }
    start_challenge(rival.clone(), claim, play, env);
    if own.iter().any(|game| was_sent_from(&rival, game)) {
        env.notices.add_news(Message::OWN_CHALLENGE);
    } else if let Some(first) = own.iter().find(|game| game.position.is_over()) {
        // The player has finished these tiles already, as with a daily game, so the two games can be compared at once.
        let (winner, details) = head_to_head(first, &rival, claim);
        let notice = Notice::new(Kind::Status, [details, vec![winner]].concat());
        env.notify(notice.offering(
            Message::WATCH,
            Navigate::Link(Link::Replay(*rival, claim).into()),
        ));
    }
}

pub(crate) fn open_reply(duel: Box<Duel>, env: &mut Env) {
    archive::look_up_link(
        async move |storage| LinkMsg::Reply(storage.own_games_of(duel.reply.start()).await, duel),
        env,
    );
}

/// A friend's reply joins the history as their game, with the challenge for its rival.
fn meet_reply(own: &OwnGames, duel: Duel, env: &mut Env) {
    let is_reply = |game: &&Rc<SavedGame>| {
        game.rival() == Some(&duel.challenge) && was_sent_from(&duel.reply, game)
    };
    if let Some(game) = own.iter().rfind(is_reply) {
        return env.send(Route::ChallengeResult(game.key()));
    }
    let terms = Terms::Challenge {
        rival: duel.challenge.into(),
        claim: duel.challenge_claim,
    };
    let game = SavedGame::of_replay(duel.reply, duel.reply_claim, Some(terms), env.now);
    env.send(Route::ChallengeResult(game.key()));
    env.emit(Effect::Store(JournalRequest::Keep(game.into())));
}
