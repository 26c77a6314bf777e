//! A game as a text, a picture, a link or a file.

use std::rc::Rc;

use game2048_rules::record::{
    Record,
    link::{self, Duel, GameLink},
};

use crate::{
    reducer::{Env, Notice},
    saves::{SavedGame, Standing, Terms},
    services::{
        FeatureEffect,
        sharing::{Shared, circumstances, describe},
    },
    text::{Date, Message},
};

/// One link, to watch the game or to play against it. For a game that answers a challenge, it is the reply.
pub(crate) fn whole_game(game: &SavedGame) -> Shared {
    let game = game.clone().settled();
    let lines = match game
        .rival()
        .filter(|_| game.standing() != Standing::Replay && game.position.is_over())
    {
        Some(rival) => [
            vec![Message::challenge_answered(game.score(), rival.score())],
            circumstances(&game.summary()),
        ]
        .concat(),
        None => Vec::new(),
    };
    Shared {
        lines,
        fragment: fragment(&game),
        picture: None,
    }
}

pub(super) fn text(game: &SavedGame) -> Shared {
    let game = game.clone().settled();
    let mut shared = Shared {
        lines: describe(&game.summary()),
        fragment: fragment(&game),
        picture: None,
    };
    if let Some(day) = game.info.source.day() {
        shared
            .lines
            .insert(1, Message::daily_of(Date::Utc(day.start())));
        // A replay would spoil the tiles for a friend who has yet to play them.
        if game.rival().is_none() {
            shared.fragment = format!("daily={day}");
        }
    }
    shared
}

pub(crate) fn picture(game: &SavedGame) -> Shared {
    Shared {
        picture: Some(Box::new(*game.clone().settled().position.board())),
        ..text(game)
    }
}

/// Before the first move there is nothing to watch or beat, so only the start is passed on.
fn fragment(game: &SavedGame) -> String {
    let (record, claim) = (game.played(), game.summary().claim());
    let start = record.start();
    match (game.terms.as_deref(), game.info.source.day()) {
        (_, Some(day)) if record.is_empty() => format!("daily={day}"),
        _ if record.is_empty() => GameLink {
            size: start.size(),
            odds: start.odds(),
            board: start.board().copied(),
            seed: Some(start.seed()),
            ..GameLink::default()
        }
        .fragment(),
        (
            Some(Terms::Challenge {
                rival,
                claim: theirs,
            }),
            _,
        ) => Duel {
            challenge: Record::clone(rival),
            challenge_claim: *theirs,
            reply: record,
            reply_claim: claim,
        }
        .fragment(),
        _ => link::replay(&record, claim),
    }
}

pub(super) fn save_for_verse(game: &SavedGame, env: &mut Env) {
    let record = game.clone().settled().played();
    match record.to_verse() {
        Ok(text) => {
            let name = format!("2048-{}-{}.vrs", record.start().size(), record.score());
            // Real files are Latin-1, and some readers take nothing else.
            let latin_1 = text.chars().map(|letter| letter as u8).collect();
            env.emit(FeatureEffect::Download {
                name,
                parts: Rc::new([latin_1]),
            });
        }
        Err(error) => env.notify(Notice::refusal(Message::VERSE_REFUSED, error)),
    }
}
