//! What the journal tells the game: another tab's moves, and any trouble.

use crate::{
    game::Play,
    reducer::{Command, Env, Notice, notices::Kind},
    saves::{GameKey, JournalReply, Trouble},
    text::Message,
};

/// Returns the key of a game that the player wants back, and that only the archive has.
pub(super) fn take_reply(reply: JournalReply, play: &mut Play, env: &mut Env) -> Option<GameKey> {
    match reply {
        JournalReply::Troubled(trouble) => warn(trouble, play, env),
        JournalReply::Mended(trouble) => env.notices.withdraw(&trouble.into()),
        JournalReply::Profile(profile) => play.profile = profile,
        JournalReply::Followed(game) => play.follow(game, env),
        JournalReply::Deleted => play.clear_board(env),
        JournalReply::Reopened(game) => play.resume(game, env),
        JournalReply::NotInJournal(game) => return Some(game),
    }
    None
}

fn warn(trouble: Trouble, play: &mut Play, env: &mut Env) {
    let mut notice = Notice::new(Kind::Lasting, vec![trouble.into()]);
    match trouble {
        Trouble::Forked { from, to } if from == play.game().slot => play.current.edit().slot = to,
        Trouble::JournalFailing | Trouble::ArchiveFailing => {
            notice = notice.offering(Message::EXPORT, Command::Export)
        }
        _ => {}
    }
    env.notify(notice);
}
