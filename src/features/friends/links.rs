//! What a challenge or a reply leads to, given the games that the player has on its tiles.

use std::rc::Rc;

use game2048_rules::record::{
    Record,
    link::{Duel, Link},
};

use super::{
    challenge::{who_had_help, winner},
    start_challenge,
};
use crate::{
    game::{self, Play},
    reducer::{Effect, Env, Notice, notices::Kind},
    route::Route,
    saves::{Category, JournalRequest, SavedGame, Terms},
    services::{Context, Navigate, archive},
    text::Message,
};

type OwnGames = Vec<Rc<SavedGame>>;

/// Whether `challenge` is `game`, as it stood when it was sent.
pub(super) fn was_sent_from(challenge: &Record, game: &SavedGame) -> bool {
    !challenge.is_empty() && game.record.common_moves(challenge) == challenge.len()
}

/// A link, with the player's own games on its tiles, which the archive has looked up.
#[derive(Clone)]
pub(crate) enum LinkMsg {
    /// The flag says whether the rival had help.
    Challenge(OwnGames, Box<Record>, Option<bool>),
    Reply(OwnGames, Box<Duel>),
}

pub(crate) fn update_link(msg: LinkMsg, cx: &mut Context) {
    match msg {
        LinkMsg::Challenge(own, rival, had_help) => {
            meet_challenge(&own, rival, had_help, cx.play, cx.env)
        }
        LinkMsg::Reply(own, duel) => meet_reply(&own, *duel, cx.env),
    }
}

pub(crate) fn open_challenge(rival: Box<Record>, had_help: Option<bool>, cx: &mut Context) {
    if cx.play.admits(Category::of(rival.start()), cx.env) {
        archive::look_up_link(
            async move |storage| {
                LinkMsg::Challenge(storage.own_games_of(rival.start()).await, rival, had_help)
            },
            cx.env,
        );
    }
}

fn meet_challenge(
    own: &OwnGames,
    rival: Box<Record>,
    had_help: Option<bool>,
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
    start_challenge(rival.clone(), had_help, play, env);
    if own.iter().any(|game| was_sent_from(&rival, game)) {
        env.notices.add_news(Message::OWN_CHALLENGE);
    } else if let Some(first) = own.iter().find(|game| game.position.is_over()) {
        // Replies were once plain challenges, which do not say what they answer.
        let (points, theirs) = (first.score(), rival.score());
        let help = first.info.had_help.map(|own| who_had_help(own, had_help));
        let sentences = [
            Some(Message::challenge_scores(points, theirs)),
            help,
            Some(winner(points, theirs)),
        ];
        let notice = Notice::new(Kind::Status, sentences.into_iter().flatten().collect());
        env.notify(notice.offering(Message::WATCH, Navigate::Link(Link::Replay(*rival).into())));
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
        game.rival() == Some(&duel.challenge) && game.played() == duel.reply
    };
    if let Some(game) = own.iter().find(is_reply) {
        return env.send(Route::ChallengeResult(game.key()));
    }
    let terms = Terms::Challenge {
        rival: duel.challenge.into(),
        rival_had_help: duel.challenge_had_help,
    };
    let mut game = SavedGame::of_replay(duel.reply, Some(terms), env.now);
    game.info.had_help = duel.reply_had_help;
    env.send(Route::ChallengeResult(game.key()));
    env.emit(Effect::Store(JournalRequest::Keep(game.into())));
}
