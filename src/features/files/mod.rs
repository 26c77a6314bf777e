//! Links, files and pasted text coming in, and backups going out.

mod boards;
mod opening;
mod report;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod words;

pub(crate) use opening::{open_files, open_fragment, open_link, open_text};
pub(crate) use words::ENGLISH;

use crate::{
    game,
    reducer::{Command, Env, Notice},
    saves::{Backup, FileReport, Storage},
    services::{Context, Event, FeatureEffect, Navigate, archive},
    text::Message,
};

#[derive(Clone)]
pub(crate) enum Msg {
    /// What came of the files that were imported, and where a file of a board leads.
    Opened(Vec<FileReport>, Option<Navigate>),
    Exported(Backup),
}

pub(crate) fn update(msg: Msg, cx: &mut Context) {
    match msg {
        Msg::Opened(reports, board) => {
            if !reports.is_empty() {
                report::report(&reports, cx.play, cx.env);
                cx.env.send(Event::HistoryChanged);
            }
            if let Some(board) = board {
                cx.env.send(board);
            }
        }
        Msg::Exported(Backup { parts, is_complete }) => {
            let name = format!("2048-backup-{}.txt", cx.env.today());
            cx.env.emit(FeatureEffect::Download { name, parts });
            if !is_complete {
                cx.env.notify(Notice::alert(Message::EXPORT_PARTIAL));
            }
        }
    }
}

pub(crate) fn export(env: &mut Env) {
    archive::request(async |storage| Msg::Exported(storage.export().await), env);
}

/// The end of a game is the moment to offer a backup.
pub(crate) fn on_event(event: &Event, cx: &mut Context) {
    if matches!(event, Event::Game(game::Event::Ended))
        && cx.env.notices.is_empty()
        && !cx.play.overrides.hides_menu
    {
        let offer = async |storage: &Storage| {
            let notice = Notice::status(Message::backup_due(storage.consider_backup().await?));
            Some(notice.offering(Message::EXPORT, Command::Export).into())
        };
        archive::request_optional(offer, cx.env);
    }
}
