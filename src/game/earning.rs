//! What the game in play earns: a best, the day's result, and the mark of having had no help.

use std::rc::Rc;

use super::{Effect, Page, Play};
use crate::{
    calendar::Day,
    saves::{Category, Request, SavedGame, Source},
};

impl Play {
    /// Help has been given with `game`, which may or may not be the one in play.
    pub fn note_help(&mut self, game: &SavedGame, page: &mut Page) {
        if game.slot == self.game().slot {
            self.note_help_in_play();
        } else if game.is_live() {
            page.emit(Effect::Store(Request::NoteHelp(Rc::new(game.clone()))));
        }
    }

    pub fn note_help_in_play(&mut self) {
        if self.game().is_live() {
            self.current.edit().note_help();
        }
    }

    pub fn best(&self, category: Category) -> u64 {
        self.profile.bests.get(category).score
    }

    /// Whether no game of the player's on this board has scored more.
    pub fn is_record(&self) -> bool {
        let game = self.game();
        game.summary().best().score >= self.best(game.category()).max(1)
    }

    /// The best goes first: it is small, and so the likeliest to fit.
    pub fn save_game(&mut self, page: &mut Page) {
        if !std::mem::take(&mut self.current.is_unsaved) {
            return;
        }
        let game = self.game().clone();
        let (category, best) = (game.category(), game.summary().best());
        if self.profile.bests.get(category).raised_by(best).is_some() {
            Rc::make_mut(&mut self.profile).bests.raise(category, best);
            page.emit(Effect::Store(Request::SaveBest(category, best)));
        }
        // The day's first try is used up by its first move, or by its first help.
        if let Source::Daily(day) = game.info.source
            && (!game.record.is_empty() || !game.info.is_ranked())
            && !self.has_tried(Day(day))
        {
            self.use_first_try(Day(day), page);
        }
        let spare_slot = page.random();
        page.emit(Effect::Store(Request::Save { game, spare_slot }));
    }
}
