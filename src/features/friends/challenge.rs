//! A game against a rival's game, with the same tiles.

use std::cmp::Ordering;

use game2048_rules::record::{Record, link::Claim};

use crate::{
    game::Play,
    reducer::{Env, Notice},
    saves::{SavedGame, Terms},
    services::Navigate,
    text::Message,
};

pub(crate) fn start_challenge(rival: Box<Record>, claim: Claim, play: &mut Play, env: &mut Env) {
    let mut game = play.game_on(rival.start().clone(), env);
    game.terms = Some(Terms::Challenge { rival, claim }.into());
    play.start(game, env);
}

/// Play again leaves a challenge behind. One that is not over needs no offer, as it can be resumed.
pub(crate) fn offer_rematch(game: &SavedGame, env: &mut Env) {
    if let Some(Terms::Challenge { rival, claim }) = game.terms.as_deref()
        && game.position.is_over()
    {
        let rematch = Navigate::Challenge(rival.clone(), *claim);
        env.send(Notice::status(Message::CHALLENGE_LEFT).offering(Message::REMATCH, rematch));
    }
}

/// Who has won a challenge that is over, and then the details.
pub(crate) fn result(game: &SavedGame) -> Option<(Message, Vec<Message>)> {
    match game.terms.as_deref()? {
        Terms::Challenge { rival, claim } if game.position.is_over() => {
            Some(head_to_head(game, rival, *claim))
        }
        _ => None,
    }
}

pub(super) fn head_to_head(
    game: &SavedGame,
    rival: &Record,
    claim: Claim,
) -> (Message, Vec<Message>) {
    let help = match (
        game.info.had_help == Some(true),
        claim.had_help == Some(true),
    ) {
        (true, true) => Some(Message::HELP_BOTH),
        (true, false) => Some(Message::HELP_YOU),
        (false, true) => Some(Message::HELP_RIVAL),
        (false, false) => None,
    };
    let scores = Message::challenge_scores(game.score(), rival.score());
    let details = [
        Some(scores),
        help,
        claim.is_repeat.then_some(Message::RIVAL_REPEATED),
    ];
    (
        winner(game.score(), rival.score()),
        details.into_iter().flatten().collect(),
    )
}

pub(super) fn winner(points: u64, rival: u64) -> Message {
    match points.cmp(&rival) {
        Ordering::Greater => Message::CHALLENGE_WON,
        Ordering::Equal => Message::CHALLENGE_TIED,
        Ordering::Less => Message::CHALLENGE_LOST,
    }
}
