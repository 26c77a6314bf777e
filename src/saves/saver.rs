//! Carries out the game's requests in the journal. It needs no archive.

use std::cell::{Cell, RefCell, RefMut};

use super::{Journal, JournalReply, JournalRequest, Trouble};

pub(crate) struct Saver {
    journal: RefCell<Journal>,
    reply: Box<dyn Fn(JournalReply)>,
    is_journal_failing: Cell<bool>,
}

impl Saver {
    pub fn new(journal: Journal, reply: Box<dyn Fn(JournalReply)>) -> Self {
        Self {
            journal: RefCell::new(journal),
            reply,
            is_journal_failing: Cell::new(false),
        }
    }

    /// The journal. It must never be held across an `await` or a reply, either of which may lead to a request.
    pub(super) fn journal(&self) -> RefMut<'_, Journal> {
        self.journal.borrow_mut()
    }

    pub(super) fn reply(&self, reply: JournalReply) {
        (self.reply)(reply);
    }

    pub fn handle(&self, request: JournalRequest) {
        match request {
            JournalRequest::Save { game, spare_slot } => self.journal().save(&game, spare_slot),
            JournalRequest::Keep(game) => self.journal().put(&game),
            JournalRequest::NoteHelp(game) => self.journal().note_help(&game),
            JournalRequest::SaveBest(category, best) => {
                _ = self.journal().save_best(category, best)
            }
            JournalRequest::SaveSettings(settings) => self.journal().save_settings(settings),
            JournalRequest::SaveDays(days) => self.journal().save_local_days(&days),
            JournalRequest::SaveAttempts(start, attempts) => {
                self.journal().save_attempts(start, attempts)
            }
            JournalRequest::SaveSolving(sealed) => self.journal().save_solving(sealed),
            JournalRequest::CheckOverwrite { now, spare_slot } => {
                let mut journal = self.journal();
                if journal.was_overwritten(now)
                    && let Some(game) = journal.in_play().cloned()
                {
                    journal.save(&game, spare_slot);
                }
            }
            JournalRequest::EnsureStored => self.journal().ensure_stored(),
            JournalRequest::Reopen(key) => {
                let game = self.journal().reopen(key);
                self.reply(game.map_or(JournalReply::NotInJournal(key), |game| {
                    JournalReply::Reopened(game.into())
                }));
            }
            JournalRequest::CatchUp => {
                self.reply_with_profile();
                let outdated = self.journal().outdated();
                let game = outdated.and_then(|slot| self.journal().take_up(slot));
                if let Some(game) = game {
                    self.reply(JournalReply::Followed(game.into()));
                }
            }
        }
        self.report_journal();
    }

    pub(super) fn reply_with_profile(&self) {
        let profile = self.journal().profile();
        self.reply(JournalReply::Profile(profile.into()));
    }

    /// Tells of any trouble that the journal has met.
    pub fn report_journal(&self) {
        let is_failing = !self.journal().store.retry();
        let troubles = self.journal().take_troubles();
        for trouble in troubles {
            self.reply(JournalReply::Troubled(trouble));
        }
        self.report_change(
            &self.is_journal_failing,
            is_failing,
            Trouble::JournalFailing,
        );
    }

    /// A lasting trouble is told once when it starts, and once when it ends.
    pub(super) fn report_change(
        &self,
        was_failing: &Cell<bool>,
        is_failing: bool,
        trouble: Trouble,
    ) {
        if was_failing.replace(is_failing) != is_failing {
            self.reply(if is_failing {
                JournalReply::Troubled(trouble)
            } else {
                JournalReply::Mended(trouble)
            });
        }
    }
}
