//! Deleting a game, and putting it back.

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
            Some(Action::anywhere(
                (storage.delete(game).await, was_in_play),
                deleted,
            ))
        },
        page,
    );
}

fn deleted(
    (removed, was_in_play): (Result<Removed, Trouble>, bool),
    Context { notebook, page, .. }: &mut Context,
) {
    page.then(Event::HistoryChanged);
    let Removed { keys, notes } = match removed {
        Ok(removed) if removed.keys.is_empty() => return,
        Ok(removed) => removed,
        Err(trouble) => return page.tell(archive::refusal(trouble)),
    };
    for note in &notes {
        Rc::make_mut(notebook).remove(note);
    }
    page.then(Action::ForgetGames);
    let undo = Action::anywhere((keys, was_in_play), |(keys, to_board), context| {
        restore(keys, to_board, context.page)
    });
    page.tell(Notice::status(Message::GAME_DELETED).offering(Message::UNDO_DELETE, undo));
    // The button that had the focus is about to go.
    page.restore_focus();
}

pub(super) fn restore(keys: Vec<GameKey>, to_board: bool, page: &mut Page) {
    archive::run(
        async move |storage| {
            Some(Action::anywhere(
                storage.restore(&keys, to_board).await,
                restored,
            ))
        },
        page,
    );
}

fn restored(outcome: Result<(), Trouble>, Context { page, .. }: &mut Context) {
    page.tell(outcome.map_or_else(archive::refusal, |()| {
        Notice::status(Message::GAME_RESTORED)
    }));
    page.then(Event::HistoryChanged);
    page.restore_focus();
}
