//! Which attempt at its tiles the game in play is. Tiles that the device has played before make it a repeat.

use std::rc::Rc;

use super::Play;
use crate::{
    reducer::{Effect, Env},
    saves::{JournalRequest, SavedGame, Source},
};

impl Play {
    /// Numbers the game in play after this many other attempts at its tiles.
    pub fn follow_attempts(&mut self, attempts: u32) {
        if self.game().info.attempt <= attempts {
            self.current.edit().info.attempt = attempts.saturating_add(1);
        }
    }

    /// Numbers a game that has yet to use its tiles. The profile answers at once, and the archive is asked later.
    pub(super) fn number_attempt(&mut self) {
        let game = self.game();
        if game.info.source != Source::Fresh && game.record.start().board().is_none() {
            self.follow_attempts(self.profile.attempts_at(game.key().start));
            self.current.needs_attempt_check = true;
        }
    }

    /// Called before each new move, and before the first help. A game that goes on after a later attempt at its
    /// tiles becomes a repeat too.
    pub(super) fn use_tiles(&mut self, env: &mut Env) {
        let attempts = self.profile.attempts_at(self.game().key().start);
        if self.game().is_unused() {
            self.number_attempt();
        } else if self.game().info.attempt < attempts {
            self.follow_attempts(attempts);
        }
        let game = self.game().clone();
        // Nobody else has a fresh seed until it is shared, and by then the archive knows of it.
        if game.info.source != Source::Fresh || attempts > 0 {
            self.count_attempt(&game, game.info.attempt, env);
        }
    }

    pub(super) fn count_attempt(&mut self, game: &SavedGame, attempt: u32, env: &mut Env) {
        let start = game.key().start;
        if game.record.start().board().is_none() && self.profile.attempts_at(start) < attempt {
            Rc::make_mut(&mut self.profile).raise_attempts(start, attempt);
            env.emit(Effect::Store(JournalRequest::SaveAttempts(start, attempt)));
        }
    }
}
