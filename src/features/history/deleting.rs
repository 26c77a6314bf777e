//! Deleting a game, and the offer to put it back.

use std::rc::Rc;

use crate::{
    game::{Notice, Page, Play},
    saves::{GameKey, Removed, Trouble},
    services::{Action, Context, Event, archive},
    text::Message,
};

pub(super) fn delete(game: GameKey, play: &mut Play, page: &mut Page) {
    let was_in_play = game == play.game().key();
    if was_in_play {
        play.clear_board(page);
    }
    archive::run(
        async move |storage| {
            let removed = storage.delete(game, was_in_play).await;
            Some(Action::anywhere(removed, deleted))
        },
        page,
    );
}

fn deleted(removed: Result<Removed, Trouble>, Context { notebook, page, .. }: &mut Context) {
    page.then(Event::HistoryChanged);
    let mut removed = match removed {
        Ok(removed) => removed,
        Err(trouble) => return page.tell(archive::refusal(trouble)),
    };
    for note in &removed.notes {
        Rc::make_mut(notebook).remove(note);
    }
    page.then(Action::ForgetGames);
    // Deletions in a row are undone together.
    let on_show = page
        .notices
        .shown()
        .and_then(|notice| notice.about.as_deref());
    if let Some(earlier) = on_show.and_then(|about| about.downcast_ref::<Removed>()) {
        removed = earlier.and(&removed);
    }
    let removed = Rc::new(removed);
    let notice = Notice {
        about: Some(removed.clone()),
        ..Notice::status(Message::games_deleted(removed.games))
    };
    page.tell(notice.offering(Message::UNDO_DELETE, Action::anywhere(removed, restore)));
    // The button that had the focus is about to go.
    page.restore_focus();
}

fn restore(removed: Rc<Removed>, Context { page, .. }: &mut Context) {
    archive::run(
        async move |storage| {
            storage.restore(&removed).await;
            Some(Action::anywhere(removed.games, restored))
        },
        page,
    );
}

fn restored(games: u64, Context { page, .. }: &mut Context) {
    page.tell(Notice::status(Message::games_restored(games)));
    page.then(Event::HistoryChanged);
}
