//! Links, files and pasted text. What cannot be read changes nothing.

use std::rc::Rc;

use game2048_rules::record::{
    Contents, Error, Record,
    link::{Claim, Link, check_replay_end},
    text,
};

use super::{Msg, boards};
use crate::{
    reducer::{Effect, Env, Notice},
    saves::{JournalRequest, LONG_TEXT, SavedGame, Storage, Upload, is_backup},
    services::{Navigate, archive},
    text::Message,
};

/// Writing a replay there, and reading it back for the archive, are each done in one go.
const MOST_MOVES_IN_JOURNAL: usize = 50_000;

pub(crate) fn open_fragment(fragment: &str, env: &mut Env) {
    if fragment.len() > LONG_TEXT {
        open_text(&format!("#{fragment}"), env);
    } else if let Some(link) = Link::find(fragment) {
        open_link(link, env);
    }
}

pub(crate) fn open_link(link: Result<Link, Error>, env: &mut Env) {
    open_or_refuse(link.map(Contents::Link), Message::LINK_REFUSED, env);
}

pub(crate) fn open_text(pasted: &str, env: &mut Env) {
    if boards::is_position(pasted) {
        return env.send(Navigate::Position(pasted.into()));
    }
    let is_plain = pasted.len() <= LONG_TEXT && !is_backup(pasted.as_bytes());
    // A replay with no seed may be of one of the player's own games, which takes the archive to tell.
    let needs_archive =
        |contents: &_| matches!(contents, Ok(Contents::Replay(record, _)) if record.listed() > 0);
    let contents = is_plain.then(|| text::read(pasted.as_bytes(), Contents::read));
    match contents.filter(|contents| !needs_archive(contents)) {
        Some(contents) => open_or_refuse(contents, Message::TEXT_REFUSED, env),
        None => open_files(vec![Upload::from_bytes("", pasted.as_bytes())], env),
    }
}

pub(crate) fn open_files(files: Vec<Upload>, env: &mut Env) {
    let open = async |storage: &Storage| {
        let (mut others, mut board) = (Vec::new(), None);
        for file in files {
            // Of several boards, the last would replace the rest, so only that is read.
            match boards::destination(&file).await {
                Some(destination) => board = Some(destination),
                None => others.push(file),
            }
        }
        let reports = if others.is_empty() {
            Vec::new()
        } else {
            storage.import(others).await
        };
        Msg::Opened(reports, board)
    };
    archive::request(open, env);
}

pub(super) fn open_or_refuse(contents: Result<Contents, Error>, refusal: Message, env: &mut Env) {
    if let Err(error) = contents.and_then(|contents| open(contents, env)) {
        env.notify(Notice::refusal(refusal, error));
    }
}

/// A replay is opened here. Any other link goes to the feature that owns it.
fn open(contents: Contents, env: &mut Env) -> Result<(), Error> {
    let destination = match contents {
        Contents::Replay(record, playing_ms) => {
            Navigate::Replay(keep_replay(record, Claim::default(), playing_ms, env)?)
        }
        Contents::Link(Link::Replay(record, claim)) => {
            Navigate::Replay(keep_replay(record, claim, 0, env)?)
        }
        Contents::Link(link) => {
            if let Link::Reply(duel) = &link {
                check_replay_end(duel.reply.board())?;
            }
            Navigate::Link(link.into())
        }
    };
    env.send(destination);
    Ok(())
}

/// A replay joins the history, since its link is about to leave the address.
pub(super) fn keep_replay(
    record: Record,
    claim: Claim,
    playing_ms: u64,
    env: &mut Env,
) -> Result<Rc<SavedGame>, Error> {
    check_replay_end(record.board())?;
    let mut game = SavedGame::of_replay(record, claim, None, env.now);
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
        archive::request_optional(keep, env);
    } else {
        env.emit(Effect::Store(JournalRequest::Keep(game.clone())));
    }
    Ok(game)
}
