//! Carries out the game's requests in the journal. It needs no archive.

use std::cell::{Cell, RefCell, RefMut};

use super::{Journal, Reply, Request, Trouble};

pub(crate) struct Saver {
    journal: RefCell<Journal>,
    reply: Box<dyn Fn(Reply)>,
    is_journal_failing: Cell<bool>,
}

impl Saver {
    pub fn new(journal: Journal, reply: Box<dyn Fn(Reply)>) -> Self {
        Self {
            journal: RefCell::new(journal),
            reply,
            is_journal_failing: Cell::new(false),
        }
    }

    /// Never held across an `await` or a reply, either of which may lead to a request.
    pub(super) fn journal(&self) -> RefMut<'_, Journal> {
        self.journal.borrow_mut()
    }

    pub(super) fn reply(&self, reply: Reply) {
        (self.reply)(reply);
    }

    pub fn handle(&self, request: Request) {
        match request {
            Request::Save { game, spare_slot } => self.journal().save(&game, spare_slot),
            Request::Keep(game) => self.journal().put(&game),
            Request::NoteHelp(game) => self.journal().note_help(&game),
            Request::SaveBest(category, best) => _ = self.journal().save_best(category, best),
            Request::SaveSettings(settings) => self.journal().save_settings(settings),
            Request::SaveDays(days) => self.journal().save_local_days(&days),
            Request::SaveSolving(place) => self.journal().save_solving(&place),
            Request::CheckOverwrite { now, spare_slot } => {
                let mut journal = self.journal();
                if journal.was_overwritten(now)
                    && let Some(game) = journal.in_play().cloned()
                {
                    journal.save(&game, spare_slot);
                }
            }
            Request::HoldOn => self.journal().hold_on(),
            Request::Reopen(key) => {
                let game = self.journal().reopen(key);
                self.reply(game.map_or(Reply::NotInJournal(key), |game| {
                    Reply::Reopened(game.into())
                }));
            }
            Request::CatchUp => {
                self.reply_with_profile();
                let outdated = self.journal().outdated();
                let game = outdated.and_then(|slot| self.journal().take_up(slot));
                if let Some(game) = game {
                    self.reply(Reply::Followed(game.into()));
                }
            }
        }
        self.report_journal();
    }

    pub(super) fn reply_with_profile(&self) {
        let profile = self.journal().profile();
        self.reply(Reply::Profile(profile.into()));
    }

    /// Tells of any trouble that the journal has met.
    pub fn report_journal(&self) {
        let is_failing = !self.journal().store.retry();
        let troubles = self.journal().take_troubles();
        for trouble in troubles {
            self.reply(Reply::Troubled(trouble));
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
                Reply::Troubled(trouble)
            } else {
                Reply::Mended(trouble)
            });
        }
    }
}
