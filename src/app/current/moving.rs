//! A move in the game in play: its time, its win and its report.

use std::rc::Rc;

use crate::{
    app::{Context, Effect, Report, ReportReason, notices::Notice, speech},
    engine::{Direction, Turn, tile_value},
    record::MAX_MOVES,
    saves::{Category, Request, Win},
    text::Message,
};

/// The exponent of 64, the first tile that is reported.
const FIRST_REPORTED: u8 = 6;
/// A longer pause between moves is time away, not playing time.
pub(crate) const LONGEST_THOUGHT_MS: u64 = 30_000;

impl Context {
    /// Makes one move, and reports a new top tile or the end. `None` if it moves no tile.
    pub fn advance(&mut self, direction: Direction) -> Option<Turn> {
        if !self.game().position.prediction(direction).moved() {
            return None;
        }
        let is_redo = self.game().next_move() == Some(direction);
        if !is_redo {
            self.drop_undone();
        }
        let (now, is_retracing) = (self.now, self.game().was_finished_unhelped());
        let goal = self.game().goal();
        let game = self.current.edit();
        let top_before = game.position.board().top_exponent();
        let Some(turn) = game.advance(direction) else {
            self.tell(Notice::alert(Message::move_limit_reached(MAX_MOVES)));
            return None;
        };
        if game.info.win == Win::Ahead && speech::merges(&turn.slide).any(|made| made == goal) {
            game.info.win = Win::Showing;
        }
        if is_retracing {
            return Some(turn);
        }
        if game.record.len() > 1 {
            let thought_ms = now
                .saturating_sub(game.info.played_at)
                .min(LONGEST_THOUGHT_MS);
            game.info.playing_ms = game.info.playing_ms.saturating_add(thought_ms);
        }
        game.info.played_at = now;
        let top = game.position.board().top_exponent();
        // A redone move was reported when it was first made.
        if is_redo {
            return Some(turn);
        }
        if game.position.is_over() {
            self.report(ReportReason::Over);
        } else if top > top_before && top >= FIRST_REPORTED {
            self.report(ReportReason::Tile);
        }
        Some(turn)
    }

    fn report(&mut self, reason: ReportReason) {
        let game = self.game();
        let Category { size, odds } = game.category();
        let outcome = game.outcome();
        if game.info.is_ranked() && outcome.score > 0 {
            let tile = tile_value(outcome.top);
            self.emit(Effect::Report(Report {
                score: outcome.score,
                tile,
                moves: outcome.moves,
                size,
                odds,
                reason,
            }));
        }
    }

    /// Gives up the undone moves. If the player would miss them, they stay in the history.
    pub fn drop_undone(&mut self) {
        if self.game().next_move().is_none() {
            return;
        }
        let (new_id, spare_id) = (self.random(), self.random());
        if let Some(before) = self.current.edit().drop_undone(new_id) {
            self.emit(Effect::Store(Request::Save {
                game: Rc::new(before),
                spare_id,
            }));
        }
    }
}
