//! Links, pictures and files that leave the page.

use std::rc::Rc;

use super::{Context, Effect, dialogs::Dialog, navigation, notices::Notice, screens::Screen};
use crate::{
    calendar::Day,
    engine::Board,
    record::link::{self, GameLink},
    saves::{Job, SavedGame, Source},
    tables::Exercise,
    text::{Message, TileValue},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Game,
    /// The game's last board, with its link.
    Picture,
    Position,
    /// The position, with a tile to make.
    Goal,
    /// The same start and the same new tiles, with this game to beat.
    Challenge,
    /// The same, for the rival of a challenge.
    Reply,
    Embed,
    SaveForVerse,
    ExportEverything,
    Copied,
    PictureSaved,
    /// Neither the share sheet nor the clipboard would take this text.
    NotCopied(Rc<str>),
    NotDownloaded,
}

/// Some lines, and a link to this page with `fragment`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Shared {
    pub lines: Vec<Message>,
    pub fragment: String,
    /// A board, and its caption.
    pub picture: Option<(Box<Board>, Message)>,
}

pub(super) fn update(action: Action, screen: &Screen, context: &mut Context) {
    let game = screen.game(context);
    let record = game.played();
    let replay = || Shared {
        fragment: format!("replay={record}"),
        ..Shared::default()
    };
    match action {
        Action::Game => context.emit(Effect::Share(replay())),
        Action::Picture => {
            let caption = Message::result_shared(game.score(), TileValue(game.outcome().top));
            let picture = Some((Box::new(*record.board()), caption.clone()));
            let fragment = match game.info.source {
                // A replay would spoil the tiles for a friend who has yet to play them.
                Source::Daily(day) => format!("daily={}", Day(day)),
                _ => replay().fragment,
            };
            context.emit(Effect::Share(Shared {
                lines: vec![caption],
                fragment,
                picture,
            }));
        }
        Action::Challenge => context.emit(Effect::Share(challenge(&game, context))),
        Action::Reply => {
            let rival = game.rival();
            let line = rival.map(|rival| Message::challenge_answered(game.score(), rival.score()));
            context.emit(Effect::Share(Shared {
                lines: Vec::from_iter(line),
                ..challenge(&game, context)
            }));
        }
        Action::Position | Action::Goal => {
            let mut link = position(screen, &game, context);
            if let (Action::Goal, Some(board)) = (action, link.board) {
                let by_table =
                    Exercise::applying_to(&board, link.odds).map(|exercise| exercise.goal);
                link.goal = Some(by_table.unwrap_or(board.top_exponent() + 1));
                link.analysis = false;
            }
            context.emit(Effect::Share(Shared {
                fragment: link.fragment(),
                ..Shared::default()
            }));
        }
        Action::Embed => context.emit(Effect::CopyEmbedCode),
        Action::SaveForVerse => match record.to_verse() {
            Ok(text) => {
                let name = format!("2048-{}-{}.vrs", record.start().size(), record.score());
                // Real files are Latin-1, and some readers take nothing else.
                let latin_1 = text.chars().map(|letter| letter as u8).collect();
                context.emit(Effect::Download {
                    name,
                    parts: Rc::new([latin_1]),
                });
            }
            Err(error) => context.tell(Notice::refusal(Message::VERSE_REFUSED, error)),
        },
        Action::ExportEverything => context.emit(Effect::Run(Job::Export)),
        Action::Copied => context.tell(Notice::status(Message::COPIED)),
        Action::PictureSaved => context.tell(Notice::status(Message::PICTURE_SAVED)),
        Action::NotCopied(text) => {
            context.then(navigation::Action::Present(Dialog::Copy(text).into()))
        }
        Action::NotDownloaded => context.tell(Notice::alert(Message::DOWNLOAD_FAILED)),
    }
}

/// Before the first move there is nothing to beat, so only the start is passed on.
fn challenge(game: &SavedGame, context: &Context) -> Shared {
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
        return Shared {
            fragment: link.fragment(),
            ..Shared::default()
        };
    }
    let points = record.score();
    let lines = if game.info.source.is_own() {
        vec![Message::challenge_shared(points)]
    } else {
        Vec::new()
    };
    Shared {
        lines,
        fragment: link::challenge(&record, context.notebook.had_help(&game.info)),
        picture: None,
    }
}

fn position(screen: &Screen, game: &SavedGame, context: &Context) -> GameLink {
    let board = *context.board.position;
    let mut link = GameLink {
        size: board.size(),
        odds: game.category().odds,
        board: Some(board),
        ..GameLink::default()
    };
    if let Screen::Solve(solve) = screen {
        link.odds = solve.place.odds;
        link.analysis = true;
    }
    link
}
