//! Links, files and pasted text coming in, and backups going out.

mod opening;
mod report;
mod words;

use crate::{
    game::{self, Notice, Page, Wish},
    saves::Backup,
    services::{Action, Context, Effect, Event, Feature, Route, archive},
    text::Message,
};

pub(crate) const FEATURE: Feature = Feature {
    english: words::ENGLISH,
    follow,
    hear,
    ..Feature::NONE
};

fn follow(route: &Route, Context { play, page, .. }: &mut Context) {
    match route {
        Route::Link(fragment) => opening::open_link(fragment, play, page),
        Route::Text(text) => opening::open_text(text, play, page),
        Route::Files(files) => opening::open_files(files.clone(), page),
        Route::Wish(Wish::Export) => export(page),
        _ => {}
    }
}

/// The end of a game is the moment to think of a backup.
fn hear(event: &Event, Context { play, page, .. }: &mut Context) {
    if matches!(event, Event::Game(game::Event::Ended))
        && page.notices.is_empty()
        && !play.for_visit.hides_menu
    {
        archive::run(
            async |storage| {
                let notice = Notice::status(Message::backup_due(storage.consider_backup().await?));
                Some(notice.offering(Message::EXPORT, Wish::Export).into())
            },
            page,
        );
    }
}

fn export(page: &mut Page) {
    archive::run(
        async |storage| Some(Action::anywhere(storage.export().await, download)),
        page,
    );
}

fn download(backup: Backup, Context { page, .. }: &mut Context) {
    let name = format!("2048-backup-{}.txt", page.today());
    page.emit(Effect::Download {
        name,
        parts: backup.parts,
    });
    if !backup.is_complete {
        page.tell(Notice::alert(Message::EXPORT_PARTIAL));
    }
}
