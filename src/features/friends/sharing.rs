//! Links, pictures and files that leave the page.

use std::rc::Rc;

use crate::{
    calendar::Day,
    game::{Notice, Page},
    record::link::{self, GameLink},
    saves::{Notebook, SavedGame, Source, Terms},
    services::{
        Effect, Shown,
        sharing::{Shared, circumstances, describe},
    },
    text::{Date, Message},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Way {
    Game,
    /// The board on the screen, with a link to the game so far.
    Picture,
    Position,
    /// The same start and the same new tiles, with this game to beat.
    Challenge,
    /// The same, for the rival of a challenge.
    Reply,
    Embed,
    SaveForVerse,
}

pub(super) fn share(
    way: Way,
    Shown {
        game,
        moment,
        position,
    }: &Shown,
    notebook: &Notebook,
    page: &mut Page,
) {
    let record = game.played();
    match way {
        Way::Game => Shared::link(format!("replay={record}")).send(page),
        Way::Picture => picture(moment, notebook).send(page),
        Way::Challenge => challenge(game, notebook).send(page),
        Way::Reply => {
            if let Some(&Terms::Challenge {
                ref rival,
                rival_had_help,
            }) = game.terms.as_deref()
            {
                let answer = Message::challenge_answered(game.score(), rival.score());
                let reply = Shared {
                    lines: [vec![answer], circumstances(&game.summary(), notebook)].concat(),
                    fragment: link::reply(
                        &record,
                        notebook.had_help(&game.info),
                        rival,
                        rival_had_help,
                    ),
                    picture: None,
                };
                reply.send(page);
            }
        }
        Way::Position => {
            let link = GameLink {
                size: position.size(),
                odds: game.category().odds,
                board: Some(**position),
                ..GameLink::default()
            };
            Shared::link(link.fragment()).send(page);
        }
        Way::Embed => page.emit(Effect::CopyEmbedCode),
        Way::SaveForVerse => match record.to_verse() {
            Ok(text) => {
                let name = format!("2048-{}-{}.vrs", record.start().size(), record.score());
                // Real files are Latin-1, and some readers take nothing else.
                let latin_1 = text.chars().map(|letter| letter as u8).collect();
                page.emit(Effect::Download {
                    name,
                    parts: Rc::new([latin_1]),
                });
            }
            Err(error) => page.tell(Notice::refusal(Message::VERSE_REFUSED, error)),
        },
    }
}

fn picture(game: &SavedGame, notebook: &Notebook) -> Shared {
    let mut lines = describe(&game.summary(), notebook);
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
fn challenge(game: &SavedGame, notebook: &Notebook) -> Shared {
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
            circumstances(&game.summary(), notebook),
        ]
        .concat()
    } else {
        Vec::new()
    };
    Shared {
        lines,
        fragment: link::challenge(&record, notebook.had_help(&game.info)),
        picture: None,
    }
}
