//! Links and files that leave the page.

use std::rc::Rc;

use super::{Context, Effect, dialogs::Dialog, navigation, notices::Notice, screens::Screen};
use crate::{record::link::GameLink, saves::Job, text::Message};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Game,
    Position,
    /// The same start and the same new tiles.
    Challenge,
    SaveForVerse,
    ExportEverything,
    Copied,
    /// Neither the share sheet nor the clipboard would take this text.
    NotCopied(Rc<str>),
    NotDownloaded,
}

pub(super) fn update(action: Action, screen: &Screen, context: &mut Context) {
    let record = screen.record(context);
    let start = record.start();
    let link = GameLink {
        size: start.size(),
        odds: start.odds(),
        ..GameLink::default()
    };
    let mut share = |fragment| {
        context.emit(Effect::Share {
            sentences: Vec::new(),
            fragment,
        })
    };
    match action {
        Action::Game => share(format!("replay={record}")),
        Action::Challenge => share(
            GameLink {
                board: start.board().copied(),
                seed: Some(start.seed()),
                ..link
            }
            .fragment(),
        ),
        Action::Position => {
            let board = *context.board.position;
            let mut link = GameLink {
                size: board.size(),
                board: Some(board),
                ..link
            };
            if let Screen::Analysis(analysis) = screen {
                link.odds = analysis.position.odds;
                link.analysis = true;
            }
            context.emit(Effect::Share {
                sentences: Vec::new(),
                fragment: link.fragment(),
            });
        }
        Action::SaveForVerse => match record.to_verse() {
            Ok(text) => {
                let name = format!("2048-{}-{}.vrs", start.size(), record.score());
                // Real files are Latin-1, and some readers take nothing else.
                let latin_1 = text.chars().map(|letter| letter as u8).collect();
                context.emit(Effect::Download {
                    name,
                    parts: Rc::new([latin_1]),
                });
            }
            Err(error) => context.tell(Notice::refusal(Message::VerseRefused, error)),
        },
        Action::ExportEverything => context.emit(Effect::Run(Job::Export)),
        Action::Copied => context.tell(Notice::status(Message::Copied)),
        Action::NotCopied(text) => {
            context.then(navigation::Action::Present(Dialog::Copy(text).into()))
        }
        Action::NotDownloaded => context.tell(Notice::alert(Message::DownloadFailed)),
    }
}
