//! What came of the files that were imported, told in one notice.

use game2048_rules::record::{
    Contents, Error,
    link::{Claim, Link},
};

use super::opening::{keep_replay, open_or_refuse};
use crate::{
    game::{self, Play},
    reducer::{Env, Notice, notices::Kind},
    saves::{FileOutcome, FileReport, Settings},
    text::Message,
};

/// A replay or a link opens only if it came alone.
pub(super) fn report(reports: &[FileReport], play: &mut Play, env: &mut Env) {
    let (mut refusals, mut news, mut offered_settings) = (Vec::new(), Vec::new(), None);
    for FileReport { name, outcome } in reports {
        let name = name.clone();
        let refusal = if name.is_empty() {
            Message::TEXT_REFUSED
        } else {
            Message::file_refused(name.clone())
        };
        match outcome.clone() {
            FileOutcome::Merged {
                games,
                added,
                deleted,
                settings,
            } => {
                if reports.len() > 1 {
                    news.push(Message::backup_named(name));
                }
                news.push(Message::backup_merged(games as u64, added));
                news.extend((deleted > 0).then_some(Message::BACKUP_HAS_DELETED));
                offered_settings = settings
                    .and_then(|theirs| take_settings(theirs, play, env))
                    .or(offered_settings);
            }
            FileOutcome::Read(contents) if reports.len() == 1 => {
                open_or_refuse(Ok(*contents), refusal, env)
            }
            FileOutcome::Read(contents) => match keep_among_others(*contents, name, env) {
                Ok(sentence) => news.push(sentence),
                Err(error) => refusals.extend([refusal, error.into()]),
            },
            FileOutcome::Refused(error) => refusals.extend([refusal, error.into()]),
            FileOutcome::Unreadable => refusals.extend([refusal, Message::CAUSE_UNREADABLE]),
            FileOutcome::BadBackup(error) => {
                refusals.push(refusal);
                refusals.extend(Message::backup_fault(error));
            }
            FileOutcome::Stopped { kept, games, cause } => refusals.extend([
                Message::backup_stopped(name, kept, games as u64),
                cause.map_or(Message::ARCHIVE_FAILING, Message::from),
            ]),
        }
    }
    let kind = if refusals.is_empty() {
        Kind::Status
    } else {
        Kind::Alert
    };
    let mut notice = Notice::new(kind, [refusals, news].concat());
    if let Some(settings) = offered_settings {
        notice.sentences.push(Message::BACKUP_SETTINGS_DIFFER);
        notice = notice.offering(
            Message::USE_ITS_SETTINGS,
            game::Msg::ChangeSettings(settings),
        );
    }
    if !notice.sentences.is_empty() {
        env.notify(notice);
    }
}

fn keep_among_others(contents: Contents, name: String, env: &mut Env) -> Result<Message, Error> {
    let (record, claim, playing_ms) = match contents {
        Contents::Link(Link::Replay(record, claim)) => (record, claim, 0),
        Contents::Link(_) => return Ok(Message::link_passed_over(name)),
        Contents::Replay(record, playing_ms) => (record, Claim::default(), playing_ms),
    };
    keep_replay(record, claim, playing_ms, env).map(|_| Message::replay_kept(name))
}

/// Takes a backup's settings if those here are untouched. Returns them if they are to be offered.
fn take_settings(theirs: Settings, play: &mut Play, env: &mut Env) -> Option<Settings> {
    if theirs == play.profile.settings || theirs == Settings::default() {
        None
    } else if play.profile.settings == Settings::default() {
        play.change_settings(theirs, env);
        None
    } else {
        Some(theirs)
    }
}
