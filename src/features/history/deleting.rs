//! Deleting a game, and putting it back.

use std::rc::Rc;

use crate::{
    game::Play,
    reducer::{Env, Notice},
    saves::{GameKey, Removed, Trouble},
    services::{Context, Event, archive},
    text::Message,
};

/// Messages about a deletion, which may come after History has closed.
#[derive(Clone)]
pub(crate) enum DeletionMsg {
    Deleted {
        removed: Result<Removed, Trouble>,
        was_in_play: bool,
    },
    Undo {
        keys: Vec<GameKey>,
        was_in_play: bool,
    },
    Restored(Result<(), Trouble>),
}

pub(crate) fn update_deletion(msg: DeletionMsg, cx: &mut Context) {
    match msg {
        DeletionMsg::Deleted {
            removed,
            was_in_play,
        } => deleted(removed, was_in_play, cx),
        DeletionMsg::Undo { keys, was_in_play } => restore(keys, was_in_play, cx.env),
        DeletionMsg::Restored(outcome) => {
            cx.env.notify(outcome.map_or_else(archive::refusal, |()| {
                Notice::status(Message::GAME_RESTORED)
            }));
            cx.env.send(Event::HistoryChanged);
            cx.env.restore_focus();
        }
    }
}

pub(super) fn delete(game: GameKey, play: &mut Play, env: &mut Env) {
    let was_in_play = game == play.game().key();
    if was_in_play {
        play.clear_board(env);
    }
    archive::request(
        async move |storage| DeletionMsg::Deleted {
            removed: storage.delete(game).await,
            was_in_play,
        },
        env,
    );
}

fn deleted(removed: Result<Removed, Trouble>, was_in_play: bool, cx: &mut Context) {
    cx.env.send(Event::HistoryChanged);
    let Removed { keys, notes } = match removed {
        Ok(removed) if removed.keys.is_empty() => return,
        Ok(removed) => removed,
        Err(trouble) => return cx.env.notify(archive::refusal(trouble)),
    };
    for note in &notes {
        Rc::make_mut(cx.notebook).remove(note);
    }
    cx.env.send(Event::GameDeleted);
    let undo = DeletionMsg::Undo { keys, was_in_play };
    cx.env
        .notify(Notice::status(Message::GAME_DELETED).offering(Message::UNDO_DELETE, undo));
    // The button that had the focus is about to go.
    cx.env.restore_focus();
}

pub(super) fn restore(keys: Vec<GameKey>, to_board: bool, env: &mut Env) {
    archive::request(
        async move |storage| DeletionMsg::Restored(storage.restore(&keys, to_board).await),
        env,
    );
}
