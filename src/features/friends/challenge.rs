//! A game against a rival's game, with the same tiles.

use std::cmp::Ordering;

use game2048_rules::record::Record;

use crate::{
    game::{Play, new_game},
    reducer::{Env, Notice},
    saves::{SavedGame, Source, Terms},
    services::Navigate,
    text::Message,
};

/// `rival_had_help` is the rival's own word, if the link has it.
pub(crate) fn start_challenge(
    rival: Box<Record>,
    rival_had_help: Option<bool>,
    play: &mut Play,
    env: &mut Env,
) {
    // Today's tiles are the daily game, however a player comes to them.
    let day = env
        .open_days()
        .into_iter()
        .find(|day| *rival.start() == day.tiles());
    let source = match (rival.start().board(), day) {
        (Some(_), _) => Source::Board,
        (None, Some(day)) => Source::Daily(day.0),
        (None, None) => Source::Seed,
    };
    let is_first_try = day.is_some_and(|day| !play.profile.has_tried(day));
    let mut game = new_game(
        source,
        is_first_try,
        Record::new(rival.start().clone()),
        env,
    );
    game.terms = Some(
        Terms::Challenge {
            rival,
            rival_had_help,
        }
        .into(),
    );
    if play.start(game, env) && is_first_try {
        env.notices.add_news(Message::CHALLENGE_IS_DAILY);
    }
}

/// Play again leaves a challenge behind. One that is not over needs no offer, as it can be resumed.
pub(crate) fn offer_rematch(game: &SavedGame, env: &mut Env) {
    if let Some(Terms::Challenge {
        rival,
        rival_had_help,
    }) = game.terms.as_deref()
        && game.position.is_over()
    {
        let rematch = Navigate::Challenge(rival.clone(), *rival_had_help);
        env.send(Notice::status(Message::CHALLENGE_LEFT).offering(Message::REMATCH, rematch));
    }
}

/// The rival's score after as many moves as the player has made.
pub(crate) fn rival_now(game: &SavedGame) -> Option<Message> {
    Some(Message::rival_now(
        game.rival()?.game_at(game.position.moves()).score(),
    ))
}

/// Who has won a challenge, and then the scores and who had help.
pub(crate) fn result(game: &SavedGame) -> Option<(Message, Vec<Message>)> {
    let Terms::Challenge {
        rival,
        rival_had_help,
    } = game.terms.as_deref()?
    else {
        return None;
    };
    let (points, rival) = (game.score(), rival.score());
    let help = who_had_help(game.info.had_help == Some(true), *rival_had_help);
    Some((
        winner(points, rival),
        vec![Message::challenge_scores(points, rival), help],
    ))
}

pub(super) fn winner(points: u64, rival: u64) -> Message {
    match points.cmp(&rival) {
        Ordering::Greater => Message::CHALLENGE_WON,
        Ordering::Equal => Message::CHALLENGE_TIED,
        Ordering::Less => Message::CHALLENGE_LOST,
    }
}

pub(super) fn who_had_help(player: bool, rival: Option<bool>) -> Message {
    match (player, rival) {
        (false, Some(false)) => Message::HELP_NEITHER,
        (true, Some(false)) => Message::HELP_ONLY_YOU,
        (false, Some(true)) => Message::HELP_ONLY_RIVAL,
        (true, Some(true)) => Message::HELP_BOTH,
        (false, None) => Message::HELP_NOT_YOU_RIVAL_UNKNOWN,
        (true, None) => Message::HELP_YOU_RIVAL_UNKNOWN,
    }
}
