//! Hands each of storage's replies to the part of the state that it concerns.

use std::rc::Rc;

use super::{
    Action, Context, Effect,
    dialogs::{self, daily, history},
    importing, navigation,
    notices::{Kind, Notice},
    screens::{self, play, viewer},
    sharing,
};
use crate::{
    saves::{Removed, Reply, Source, Trouble},
    text::Message,
};

pub(super) fn update(reply: Reply, context: &mut Context) {
    match reply {
        Reply::Troubled(trouble) => warn(trouble, context),
        Reply::Mended(trouble) => context.notices.withdraw(&warning(trouble)),
        Reply::Profile(profile) => {
            context.profile = profile;
            // Another tab has used the first try that this one was about to make.
            let game = context.game().clone();
            if let Source::Daily(day) = game.info.source
                && game.record.is_empty()
                && game.info.is_ranked()
                && context.profile.days.contains(&day)
            {
                context.current.edit().info.is_first_try = false;
            }
        }
        Reply::Followed(game) => {
            context.current.follow(game);
            context.look_up_terms();
            context.then(screens::Action::GameChanged);
            context.then(dialogs::Action::GameChanged);
        }
        Reply::Resumed(Ok(game)) => context.resume_game(game),
        Reply::Viewed(key, game) => context.then(screens::Action::Loaded(key, game)),
        Reply::ReplayOf { replay, game } => context.then(viewer::Action::KeptAs { replay, game }),
        Reply::Listed(listing) => context.then(history::Action::Listed(listing)),
        Reply::Found(search, listing) => context.then(history::Action::Found(search, listing)),
        Reply::FirstTile(game, tile) => context.then(play::Action::FirstTile(game, tile)),
        Reply::ListedStart(rows) => {
            context.compare_earlier_try(&rows);
            context.then(daily::Action::Listed(rows));
        }
        Reply::NotedTerms(game, terms) => context.take_noted_terms(game, terms),
        Reply::Notebook(notebook) => context.take_notebook(notebook),
        Reply::FoundReview { checksum, review } => {
            context.then(screens::Action::FoundReview { checksum, review })
        }
        Reply::AddedUp(category, totals) => {
            context.then(history::Action::AddedUp(category, totals))
        }
        Reply::Deleted(Ok(removed)) => {
            context.forget(&removed.notes);
            context.then(navigation::Action::ForgetViewers);
            offer_undo(removed, context);
        }
        Reply::Restored { games } => context.tell(Notice::status(Message::games_restored(games))),
        Reply::Resumed(Err(trouble)) | Reply::Deleted(Err(trouble)) => {
            context.tell(refusal(trouble));
        }
        Reply::HistoryChanged => context.then(dialogs::Action::HistoryChanged),
        Reply::Progress(progress) => context.notices.progress = progress,
        Reply::Imported(reports) => context.then(importing::Action::Imported(reports)),
        Reply::Exported { parts, is_complete } => {
            let name = format!("2048-backup-{}.txt", context.today());
            context.emit(Effect::Download { name, parts });
            if !is_complete {
                context.tell(Notice::alert(Message::EXPORT_PARTIAL));
            }
        }
        Reply::WorthKeeping => context.emit(Effect::PersistStorage),
        Reply::BackupDue { games } => {
            let notice = Notice::status(Message::backup_due(games));
            context.tell(notice.offering(Message::EXPORT, sharing::Action::ExportEverything));
        }
    }
}

/// Deletions in a row are undone together.
fn offer_undo(mut removed: Rc<Removed>, context: &mut Context) {
    let offer = context
        .notices
        .shown()
        .and_then(|notice| notice.offer.as_ref());
    if let Some((_, Action::RestoreDeleted(earlier))) = offer {
        removed = Rc::new(earlier.and(&removed));
    }
    let notice = Notice::status(Message::games_deleted(removed.games));
    context.tell(notice.offering(Message::UNDO_DELETE, Action::RestoreDeleted(removed)));
    // The button that had the focus is about to go.
    context.restore_focus();
}

/// Why something that the player asked for was not done.
pub(super) fn refusal(trouble: Trouble) -> Notice {
    Notice::alert(if trouble == Trouble::ArchiveFailing {
        Message::ARCHIVE_REFUSED
    } else {
        warning(trouble)
    })
}

fn warning(trouble: Trouble) -> Message {
    match trouble {
        Trouble::JournalFailing => Message::JOURNAL_FAILING,
        Trouble::ArchiveFailing => Message::ARCHIVE_FAILING,
        Trouble::NotesNotSaved => Message::NOTES_NOT_SAVED,
        Trouble::Missing => Message::GAME_MISSING,
        Trouble::Damaged => Message::SAVE_DAMAGED,
        Trouble::Newer => Message::SAVE_NEWER,
        Trouble::Salvaged(moves) => Message::save_salvaged(moves),
        Trouble::Forked { .. } => Message::SAVE_FORKED,
    }
}

fn warn(trouble: Trouble, context: &mut Context) {
    let mut notice = Notice::new(Kind::Lasting, vec![warning(trouble)]);
    match trouble {
        Trouble::Forked { slot, id } if slot == context.game().slot => {
            context.current.edit().rename(id);
        }
        Trouble::JournalFailing | Trouble::ArchiveFailing => {
            notice = notice.offering(Message::EXPORT, sharing::Action::ExportEverything);
        }
        _ => {}
    }
    context.tell(notice);
}
