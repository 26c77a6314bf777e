//! Links, pictures and files that leave the page.

use std::rc::Rc;

use game2048_rules::record::link::{self, GameLink};

use crate::{
    calendar::Day,
    reducer::{Env, Notice},
    saves::{SavedGame, Source, Terms},
    services::{
        FeatureEffect, ShownGame,
        sharing::{Shared, circumstances, describe},
    },
    text::{Date, Message},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ShareKind {
    Game,
    /// The board on the screen, with a link to the game so far.
    Picture,
    Position,
    /// A link to the same start and the same new tiles, with this game to beat.
    Challenge,
    /// A link that answers a challenge with this game.
    Reply,
    Embed,
    SaveForVerse,
}

pub(crate) fn share(
    kind: ShareKind,
    ShownGame {
        game,
        moment,
        position,
    }: &ShownGame,
    env: &mut Env,
) {
    let record = game.played();
    match kind {
        ShareKind::Game => Shared::link(format!("replay={record}")).send(env),
        ShareKind::Picture => picture(moment).send(env),
        ShareKind::Challenge => challenge(game).send(env),
        ShareKind::Reply => {
            if let Some(&Terms::Challenge {
                ref rival,
                rival_had_help,
            }) = game.terms.as_deref()
            {
                let answer = Message::challenge_answered(game.score(), rival.score());
                let reply = Shared {
                    lines: [vec![answer], circumstances(&game.summary())].concat(),
                    fragment: link::reply(&record, game.info.had_help, rival, rival_had_help),
                    picture: None,
                };
                reply.send(env);
            }
        }
        ShareKind::Position => {
            let link = GameLink {
                size: position.size(),
                odds: game.category().odds,
                board: Some(**position),
                ..GameLink::default()
            };
            Shared::link(link.fragment()).send(env);
        }
        ShareKind::Embed => env.emit(FeatureEffect::CopyEmbedCode),
        ShareKind::SaveForVerse => match record.to_verse() {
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
        },
    }
}

fn picture(game: &SavedGame) -> Shared {
    let mut lines = describe(&game.summary());
    let fragment = if let Source::Daily(day) = game.info.source {
        lines.insert(1, Message::daily_of(Date::Utc(Day(day).start())));
        // A replay would spoil the tiles for a friend who has yet to play them.
        format!("daily={}", Day(day))
    } else {
        format!("replay={}", game.played())
    };
    Shared {
        lines,
        fragment,
        picture: Some(Box::new(*game.position.board())),
    }
}

/// Before the first move there is nothing to beat, so only the start is passed on.
fn challenge(game: &SavedGame) -> Shared {
    let record = game.played();
    let start = record.start();
    if record.is_empty() {
        if let Source::Daily(day) = game.info.source {
            return Shared::link(format!("daily={}", Day(day)));
        }
        let link = GameLink {
            size: start.size(),
            odds: start.odds(),
            board: start.board().copied(),
            seed: Some(start.seed()),
            ..GameLink::default()
        };
        return Shared::link(link.fragment());
    }
    let points = record.score();
    let lines = if game.info.source.is_own() {
        [
            vec![Message::challenge_shared(points)],
            circumstances(&game.summary()),
        ]
        .concat()
    } else {
        Vec::new()
    };
    Shared {
        lines,
        fragment: link::challenge(&record, game.info.had_help),
        picture: None,
    }
}
