//! Brief marks, such as for a new best. None of them holds a move up.

use super::{Action, Event, Page, Play, Ticket};
use crate::text::Message;

const CHEER_MS: u32 = 2_600;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cheer {
    pub ticket: Ticket,
    pub text: Message,
}

impl Play {
    pub fn cheer(&mut self, text: Message, page: &mut Page) {
        page.say_also(text.clone());
        self.cheer = Some(Cheer {
            ticket: page.after(CHEER_MS, Action::CheerEnded),
            text,
        });
    }

    /// The best has not yet been raised by this move.
    pub(super) fn mark_move(&mut self, score_before: u64, top_before: u8, page: &mut Page) {
        let game = self.game().clone();
        if !game.summary().counts() {
            return;
        }
        let best = self.best(game.category());
        let had_led = self.current.has_led.unwrap_or(score_before >= best);
        self.current.has_led = Some(had_led || game.score() > best);
        if game.score() > best && !had_led {
            self.cheer(Message::CHEER_BEST, page);
        }
        if game.position.board().top_exponent() > top_before {
            page.then(Event::TopTile(game));
        }
    }
}
