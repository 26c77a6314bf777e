//! What storage tells the game: another tab's moves, and any trouble.

use std::rc::Rc;

use super::{Event, Notice, Page, Play, Wish, notices::Kind, play::Current};
use crate::{
    saves::{Profile, Reply, SavedGame, Source, Trouble},
    text::Message,
};

impl Play {
    pub(super) fn take_reply(&mut self, reply: Reply, page: &mut Page) {
        match reply {
            Reply::Troubled(trouble) => self.warn(trouble, page),
            Reply::Mended(trouble) => page.notices.withdraw(&warning(trouble)),
            Reply::Profile(profile) => self.take_profile(profile),
            Reply::Followed(game) => self.follow(game, page),
            Reply::Deleted => self.clear_board(page),
            Reply::Reopened(game) => self.resume(game, page),
            // The shell asks the archive for it.
            Reply::NotInJournal(_) => {}
        }
    }

    fn take_profile(&mut self, profile: Rc<Profile>) {
        self.profile = profile;
        // Another tab has used the first try that this one was about to make.
        let game = self.game();
        if let Source::Daily(day) = game.info.source
            && game.record.is_empty()
            && game.info.is_ranked()
            && self.profile.days.contains(&day)
        {
            self.current.edit().info.is_first_try = false;
        }
    }

    /// Takes a game that storage already has.
    fn follow(&mut self, game: Rc<SavedGame>, page: &mut Page) {
        if *self.board.position != *game.position.board() {
            self.board.jump(game.position.board());
        }
        if game.slot == self.game().slot {
            (self.current.game, self.current.sitting) = (game, None);
        } else {
            self.current = Current::new(game, true);
        }
        page.then(Event::Loaded);
        page.then(Event::PositionChanged);
    }

    fn warn(&mut self, trouble: Trouble, page: &mut Page) {
        let mut notice = Notice::new(Kind::Lasting, vec![warning(trouble)]);
        match trouble {
            Trouble::Forked { from, to } if from == self.game().slot => {
                self.current.edit().slot = to
            }
            Trouble::JournalFailing | Trouble::ArchiveFailing => {
                notice = notice.offering(Message::EXPORT, Wish::Export);
            }
            _ => {}
        }
        page.tell(notice);
    }
}

pub(crate) fn warning(trouble: Trouble) -> Message {
    match trouble {
        Trouble::JournalFailing => Message::JOURNAL_FAILING,
        Trouble::ArchiveFailing => Message::ARCHIVE_FAILING,
        Trouble::NotesNotSaved => Message::NOTES_NOT_SAVED,
        Trouble::Missing => Message::GAME_MISSING,
        Trouble::OtherBoard => Message::BOARD_IS_FIXED,
        Trouble::Damaged => Message::SAVE_DAMAGED,
        Trouble::Newer => Message::SAVE_NEWER,
        Trouble::Salvaged(moves) => Message::save_salvaged(moves),
        Trouble::Forked { .. } => Message::SAVE_FORKED,
    }
}
