//! Saving the game in play, and taking it up again as storage has it.

use std::rc::Rc;

use super::{Event, Play};
use crate::{
    reducer::{Effect, Env},
    saves::{JournalRequest, SavedGame},
};

impl Play {
    /// Saves the game if it has changed. The best is written first: it is small, so it may fit in a storage that is nearly full.
    pub fn save_game(&mut self, env: &mut Env) {
        if !std::mem::take(&mut self.current.is_unsaved) {
            return;
        }
        let game = self.game().clone();
        let (category, best) = (game.category(), game.summary().best());
        if self.profile.bests.get(category).raised_by(best).is_some() {
            Rc::make_mut(&mut self.profile).bests.raise(category, best);
            env.emit(Effect::Store(JournalRequest::SaveBest(category, best)));
        }
        let spare_slot = env.random();
        env.emit(Effect::Store(JournalRequest::Save { game, spare_slot }));
    }

    /// Takes the game as another tab or the archive has it.
    pub fn follow(&mut self, game: Rc<SavedGame>, env: &mut Env) {
        if !self.overrides.accepts_copy(&game) {
            return self.clear_board(env);
        }
        if *self.board.position != *game.position.board() {
            self.board.jump(game.position.board());
        }
        if game.slot == self.game().slot {
            (self.current.game, self.current.sitting) = (game, None);
        } else {
            self.set_game(game, env);
        }
        env.send(Event::Loaded);
        env.send(Event::PositionChanged);
    }
}
