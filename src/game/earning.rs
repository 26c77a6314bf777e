//! What the game in play earns: a best, and the mark of having had no help.

use std::rc::Rc;

use super::Play;
use crate::{
    reducer::{Effect, Env},
    saves::{Category, JournalRequest, SavedGame, Standing},
};

impl Play {
    /// Help has been given with `game`, which may or may not be the one in play. Help with someone's replay uses up its tiles.
    pub fn note_help(&mut self, game: &SavedGame, env: &mut Env) {
        if game.slot == self.game().slot {
            self.note_help_in_play(env);
        } else if game.standing() == Standing::Replay {
            self.count_attempt(game, 1, env);
        } else if game.is_unhelped_in_progress() {
            env.emit(Effect::Store(JournalRequest::NoteHelp(Rc::new(
                game.clone(),
            ))));
        }
    }

    pub fn note_help_in_play(&mut self, env: &mut Env) {
        if self.game().is_unhelped_in_progress() {
            self.use_tiles(env);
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
}
