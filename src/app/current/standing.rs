//! Whether the game in play is ranked, and what it earns: a best, and the day's first try.

use std::rc::Rc;

use crate::{
    app::{Context, Effect, notices::Notice},
    calendar::Day,
    saves::{Category, Request, SavedGame, Source},
    text::Message,
};

impl Context {
    /// Help has been given with `game`, which may or may not be the one in play.
    pub fn make_practice(&mut self, game: &SavedGame) {
        if game.slot == self.game().slot {
            if self.game().is_live() {
                self.current.edit().make_practice();
                self.explain_practice();
            }
        } else if game.is_live() {
            self.emit(Effect::Store(Request::MakePractice(Rc::new(game.clone()))));
        }
        if !game.record.board().is_dead() {
            self.note_help_in_challenge(game.info.id);
        }
    }

    /// Only the first time, and not to a player who has just been asked.
    fn explain_practice(&mut self) {
        // It waits for another time, rather than take the place of a warning.
        if !self.profile.knows_practice && !self.notices.has_alert() {
            Rc::make_mut(&mut self.profile).knows_practice = true;
            self.emit(Effect::Store(Request::SaveKnowsPractice));
            if !self.game().is_precious() {
                self.tell(Notice::status(Message::NowPractice));
            }
        }
    }

    pub fn best(&self, category: Category) -> u64 {
        self.profile.bests.get(category)
    }

    /// The higher of the ranked best and the practice best.
    pub fn best_of_all(&self, category: Category) -> u64 {
        let [ranked, practice] =
            [true, false].map(|ranked| self.best(Category { ranked, ..category }));
        ranked.max(practice)
    }

    /// Whether no game of the player's on this board has scored more, ranked or not.
    pub fn is_record(&self) -> bool {
        let game = self.game();
        game.info.source.is_from_scratch()
            && game.score() > 0
            && game.score() >= self.best_of_all(game.category())
    }

    /// The best goes first: it is small, and so the likeliest to fit.
    pub(in crate::app) fn save_game(&mut self) {
        if !std::mem::take(&mut self.current.is_unsaved) {
            return;
        }
        let game = self.game().clone();
        let (category, score) = (game.category(), game.score());
        let is_retracing = !game.info.ranked && game.was_finished_ranked();
        if score > self.best(category) && game.info.source.is_own() && !is_retracing {
            Rc::make_mut(&mut self.profile).bests.raise(category, score);
            self.emit(Effect::Store(Request::SaveBest(category, score)));
        }
        // The day's first try is used up by its first move, or by its first help.
        if let Source::Daily(day) = game.info.source
            && (!game.record.is_empty() || !game.info.ranked)
            && !self.has_tried(Day(day))
        {
            self.use_first_try(Day(day));
        }
        let spare_id = self.random();
        self.emit(Effect::Store(Request::Save { game, spare_id }));
    }
}
