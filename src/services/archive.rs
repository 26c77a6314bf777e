//! Jobs for the archive. Each carries the way in which its answer comes back.

use std::rc::Rc;

use futures::future::LocalBoxFuture;

use super::{Context, Event, FeatureEffect};
use crate::{
    reducer::{Action, Env, Notice},
    saves::{GameKey, SavedGame, Storage, StorageEvent, Transfer, Trouble},
    text::Message,
};

#[derive(Clone)]
pub(crate) enum Msg {
    Storage(StorageEvent),
    Resumed(Result<Rc<SavedGame>, Trouble>),
    /// The archive has said what a link leads to, and this action opens that.
    LinkLookedUp(Action),
    /// The number of the last attempt at this game's tiles, apart from its own.
    AttemptsFound(GameKey, u32),
}

pub(crate) fn update(msg: Msg, cx: &mut Context) {
    match msg {
        Msg::Storage(StorageEvent::ReplayOf { replay, game }) => {
            cx.env.send(Event::ReplayOf { replay, game })
        }
        Msg::Storage(StorageEvent::Progress(progress)) => {
            cx.env.notices.progress =
                progress.map(|progress| (name(progress.transfer), progress.percent));
        }
        Msg::Storage(StorageEvent::WorthKeeping) => cx.env.emit(FeatureEffect::PersistStorage),
        Msg::Resumed(Ok(game)) => cx.play.resume(game, cx.env),
        Msg::Resumed(Err(trouble)) => cx.env.notify(refusal(trouble)),
        Msg::AttemptsFound(game, attempts) if game == cx.play.game().key() => {
            cx.play.follow_attempts(attempts)
        }
        Msg::AttemptsFound(..) => {}
        Msg::LinkLookedUp(action) => {
            cx.env.is_opening_link = false;
            cx.env.send(action);
        }
    }
}

pub(crate) type Job = Box<dyn FnOnce(Rc<Storage>) -> LocalBoxFuture<'static, Option<Action>>>;

/// Runs a job, and then the action that it returns, if any.
pub(crate) fn request_optional(
    job: impl AsyncFnOnce(&Storage) -> Option<Action> + 'static,
    env: &mut Env,
) {
    env.emit(FeatureEffect::Archive(Box::new(|storage| {
        Box::pin(async move { storage.run(job(&storage)).await })
    })));
}

/// Runs a job that always ends in a message.
pub(crate) fn request<M: Into<Action>>(
    job: impl AsyncFnOnce(&Storage) -> M + 'static,
    env: &mut Env,
) {
    request_optional(async move |storage| Some(job(storage).await.into()), env);
}

/// Runs a job for a link that cannot open until the archive has answered. A page that is still loading waits too.
pub(crate) fn look_up_link<M: Into<Action>>(
    job: impl AsyncFnOnce(&Storage) -> M + 'static,
    env: &mut Env,
) {
    env.is_opening_link = true;
    request(
        async move |storage| Msg::LinkLookedUp(job(storage).await.into()),
        env,
    );
}

/// Runs a job that ends in no message.
pub(crate) fn run(job: impl AsyncFnOnce(&Storage) + 'static, env: &mut Env) {
    request_optional(
        async move |storage| {
            job(storage).await;
            None
        },
        env,
    );
}

pub(crate) fn resume(key: GameKey, env: &mut Env) {
    request(
        async move |storage| Msg::Resumed(storage.resume(key).await),
        env,
    );
}

/// Asks whether the tiles of a game that has just begun have been played here before.
pub(crate) fn check_attempt(cx: &mut Context) {
    if std::mem::take(&mut cx.play.current.needs_attempt_check) {
        let game = cx.play.game().clone();
        request(
            async move |storage| {
                Msg::AttemptsFound(game.key(), storage.attempts_besides(&game).await)
            },
            cx.env,
        );
    }
}

/// Why something that the player asked for was not done.
pub(crate) fn refusal(trouble: Trouble) -> Notice {
    Notice::alert(match trouble {
        Trouble::ArchiveFailing => Message::ARCHIVE_REFUSED,
        _ => trouble.into(),
    })
}

fn name(transfer: Transfer) -> Message {
    match transfer {
        Transfer::Import => Message::IMPORTING,
        Transfer::Export => Message::EXPORTING,
        Transfer::Upgrade => Message::UPGRADING,
    }
}
