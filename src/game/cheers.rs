//! Brief marks, such as for a new best. None of them holds a move up.

use super::{Event, Msg, Play};
use crate::{
    reducer::{Env, Ticket},
    text::Message,
};

const CHEER_MS: u32 = 2_600;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cheer {
    pub ticket: Ticket,
    pub text: Message,
}

impl Play {
    pub fn cheer(&mut self, text: Message, env: &mut Env) {
        env.announce_also(text.clone());
        self.cheer = Some(Cheer {
            ticket: env.after(CHEER_MS, Msg::CheerEnded),
            text,
        });
    }

    /// The best has not yet been raised by this move.
    pub(super) fn mark_move(&mut self, score_before: u64, top_before: u8, env: &mut Env) {
        let game = self.game().clone();
        if !game.standing().is_scored() {
            return;
        }
        let best = self.best(game.category());
        let had_led = self.current.has_led.unwrap_or(score_before >= best);
        self.current.has_led = Some(had_led || game.score() > best);
        if game.score() > best && !had_led {
            self.cheer(Message::CHEER_BEST, env);
        }
        if game.position.board().top_exponent() > top_before {
            env.send(Event::TopTile(game));
        }
    }
}
