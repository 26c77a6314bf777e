//! Jobs for the archive. Each carries the way in which its answer comes back.

use std::rc::Rc;

use futures::future::LocalBoxFuture;

use super::{Action, Context, Effect, Event, Reply};
use crate::{
    game::{self, Notice, Page, Play, Ticket},
    saves::{GameKey, News, SavedGame, Storage, Transfer, Trouble},
    text::Message,
};

pub(crate) type Job = Box<dyn FnOnce(Rc<Storage>) -> LocalBoxFuture<'static, Option<game::Action>>>;

/// Runs a job, and then the action that it returns, if any.
pub(crate) fn run(
    job: impl AsyncFnOnce(&Storage) -> Option<game::Action> + 'static,
    page: &mut Page,
) {
    page.emit(Effect::Archive(Box::new(|storage| {
        Box::pin(async move { storage.run(job(&storage)).await })
    })));
}

/// Asks something, for a [`Query`](super::Query) to wait for.
pub(crate) fn ask<T: 'static, A: Into<game::Action> + 'static>(
    question: impl AsyncFnOnce(&Storage) -> T + 'static,
    reply: fn(Reply<T>) -> A,
    page: &mut Page,
) -> Ticket {
    let ticket = page.ticket();
    let job = async move |storage: &Storage| {
        let answer = question(storage).await;
        Some(reply(Reply { ticket, answer }).into())
    };
    run(job, page);
    ticket
}

/// For a link that cannot open until the archive has answered. A page that is still loading waits too.
pub(crate) fn look_up_link<T: Clone + 'static>(
    question: impl AsyncFnOnce(&Storage) -> T + 'static,
    open: fn(T, &mut Context),
    page: &mut Page,
) {
    page.is_opening_link = true;
    let take = |(answer, open): (T, fn(T, &mut Context)), context: &mut Context| {
        context.page.is_opening_link = false;
        open(answer, context);
    };
    run(
        async move |storage| Some(Action::anywhere((question(storage).await, open), take)),
        page,
    );
}

pub(crate) fn recover(first: Rc<SavedGame>, of_tab: Option<GameKey>, page: &mut Page) {
    run(
        async move |storage| {
            storage.recover(&first, of_tab).await;
            None
        },
        page,
    );
}

pub(crate) fn resume(key: GameKey, play: &mut Play, page: &mut Page) {
    if key == play.game().key() {
        return play.show(Message::SAID_RESUMED, page);
    }
    let take = |game, Context { play, page, .. }: &mut Context| match game {
        Ok(game) => play.resume(game, page),
        Err(trouble) => page.tell(refusal(trouble)),
    };
    run(
        async move |storage| Some(Action::anywhere(storage.resume(key).await, take)),
        page,
    );
}

/// Why something that the player asked for was not done.
pub(crate) fn refusal(trouble: Trouble) -> Notice {
    Notice::alert(match trouble {
        Trouble::ArchiveFailing => Message::ARCHIVE_REFUSED,
        _ => game::warning(trouble),
    })
}

impl From<News> for game::Action {
    fn from(news: News) -> Self {
        Action::anywhere(news, |news, Context { page, .. }| match news {
            News::ReplayOf { replay, game } => page.then(Event::ReplayOf { replay, game }),
            News::Progress(progress) => {
                page.notices.progress =
                    progress.map(|progress| (name(progress.transfer), progress.percent));
            }
            News::WorthKeeping => page.emit(Effect::PersistStorage),
        })
    }
}

fn name(transfer: Transfer) -> Message {
    match transfer {
        Transfer::Import => Message::IMPORTING,
        Transfer::Export => Message::EXPORTING,
        Transfer::Upgrade => Message::UPGRADING,
    }
}
