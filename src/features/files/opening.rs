//! Links, files and pasted text. What cannot be read changes nothing.

use std::rc::Rc;

use super::report::report;
use crate::{
    game::{Effect, Notice, Page, Play},
    record::{
        Contents, Error, Record,
        link::{GameLink, Link, check_replay_end},
        text,
    },
    saves::{FileReport, LONG_TEXT, Request, SavedGame, Storage, Upload, is_backup},
    services::{Action, Context, Event, Route, archive},
    text::Message,
};

/// Writing a replay there, and reading it back for the archive, are each done in one go.
const MOST_MOVES_IN_JOURNAL: usize = 50_000;

pub(super) fn open_link(fragment: &str, play: &mut Play, page: &mut Page) {
    if fragment.len() > LONG_TEXT {
        open_text(&format!("#{fragment}"), play, page);
    } else if let Some(link) = Link::find(fragment) {
        open_or_refuse(link.map(Contents::Link), Message::LINK_REFUSED, play, page);
    }
}

pub(super) fn open_text(pasted: &str, play: &mut Play, page: &mut Page) {
    let is_plain = pasted.len() <= LONG_TEXT && !is_backup(pasted.as_bytes());
    // A replay with no seed may be of one of the player's own games, which takes the archive to tell.
    let needs_archive =
        |contents: &_| matches!(contents, Ok(Contents::Replay(record, _)) if record.listed() > 0);
    let contents = is_plain.then(|| text::read(pasted.as_bytes(), Contents::read));
    match contents.filter(|contents| !needs_archive(contents)) {
        Some(contents) => open_or_refuse(contents, Message::TEXT_REFUSED, play, page),
        None => open_files(vec![Upload::from_bytes("", pasted.as_bytes())], page),
    }
}

pub(super) fn open_files(files: Vec<Upload>, page: &mut Page) {
    archive::run(
        async |storage| Some(Action::anywhere(storage.import(files).await, imported)),
        page,
    );
}

fn imported(reports: Vec<FileReport>, Context { play, page, .. }: &mut Context) {
    report(&reports, play, page);
    page.then(Event::HistoryChanged);
}

pub(super) fn open_or_refuse(
    contents: Result<Contents, Error>,
    refusal: Message,
    play: &mut Play,
    page: &mut Page,
) {
    if let Err(error) = contents.and_then(|contents| open(contents, play, page)) {
        page.tell(Notice::refusal(refusal, error));
    }
}

fn open(contents: Contents, play: &mut Play, page: &mut Page) -> Result<(), Error> {
    let route = match contents {
        Contents::Link(Link::Game(GameLink {
            board: Some(board),
            odds,
            analysis: true,
            ..
        })) => Route::analysis_of(&board, odds),
        Contents::Link(Link::Game(link)) => {
            play.start_from_link(&link, page);
            return Ok(());
        }
        Contents::Link(Link::Challenge(rival, had_help)) => {
            Route::Challenge(rival.into(), had_help)
        }
        Contents::Link(Link::Reply(duel)) => {
            check_replay_end(duel.reply.board())?;
            Route::Reply(duel)
        }
        Contents::Link(Link::Daily(date)) => {
            match date.parse() {
                Ok(day) => page.then(Route::Daily(day)),
                Err(()) => page.tell(Notice::refusal(Message::LINK_REFUSED, Message::CAUSE_DATE)),
            }
            return Ok(());
        }
        Contents::Link(Link::Replay(record)) => Route::Replay(keep_replay(record, 0, page)?),
        Contents::Replay(record, playing_ms) => {
            Route::Replay(keep_replay(record, playing_ms, page)?)
        }
    };
    page.then(route);
    Ok(())
}

/// A replay joins the history, since its link is about to leave the address.
pub(super) fn keep_replay(
    record: Record,
    playing_ms: u64,
    page: &mut Page,
) -> Result<Rc<SavedGame>, Error> {
    check_replay_end(record.board())?;
    let mut game = SavedGame::of_replay(record, None, page.now);
    game.info.playing_ms = playing_ms;
    let game = Rc::new(game);
    if game.record.len() > MOST_MOVES_IN_JOURNAL {
        let game = game.clone();
        let keep = async move |storage: &Storage| {
            storage
                .keep_long_replay(&game)
                .await
                .err()
                .map(|_| Notice::alert(Message::ARCHIVE_FAILING).into())
        };
        archive::run(keep, page);
    } else {
        page.emit(Effect::Store(Request::Keep(game.clone())));
    }
    Ok(game)
}
