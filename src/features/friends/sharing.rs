//! Links, pictures and files that leave the page.

use std::rc::Rc;

use crate::{
    calendar::Day,
    game::{Notice, Page},
    record::link::{self, GameLink},
    saves::{Notebook, SavedGame, Source},
    services::{Effect, Shown, sharing::Shared},
    text::{Message, TileValue},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Way {
    Game,
    /// The game's last board, with its link.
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
    Shown { game, position }: &Shown,
    notebook: &Notebook,
    page: &mut Page,
) {
    let record = game.played();
    let replay = || Shared::link(format!("replay={record}"));
    match way {
        Way::Game => page.emit(Effect::Share(replay())),
        Way::Picture => {
            let caption = Message::result_shared(game.score(), TileValue(game.outcome().top));
            let picture = Some((Box::new(*record.board()), caption.clone()));
            let fragment = match game.info.source {
                // A replay would spoil the tiles for a friend who has yet to play them.
                Source::Daily(day) => format!("daily={}", Day(day)),
                _ => replay().fragment,
            };
            page.emit(Effect::Share(Shared {
                lines: vec![caption],
                fragment,
                picture,
            }));
        }
        Way::Challenge => page.emit(Effect::Share(challenge(game, notebook))),
        Way::Reply => {
            let rival = game.rival();
            let line = rival.map(|rival| Message::challenge_answered(game.score(), rival.score()));
            page.emit(Effect::Share(Shared {
                lines: Vec::from_iter(line),
                ..challenge(game, notebook)
            }));
        }
        Way::Position => {
            let link = GameLink {
                size: position.size(),
                odds: game.category().odds,
                board: Some(**position),
                ..GameLink::default()
            };
            page.emit(Effect::Share(Shared::link(link.fragment())));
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

/// Before the first move there is nothing to beat, so only the start is passed on.
fn challenge(game: &SavedGame, notebook: &Notebook) -> Shared {
    let record = game.played();
    let start = record.start();
    if record.is_empty() {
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
        vec![Message::challenge_shared(points)]
    } else {
        Vec::new()
    };
    Shared {
        lines,
        fragment: link::challenge(&record, notebook.had_help(&game.info)),
        picture: None,
    }
}
