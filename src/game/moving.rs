//! Moves and undos.

use std::rc::Rc;

use game2048_rules::{
    engine::{Direction, Turn},
    record::MAX_MOVES,
};

use super::{Event, Play, ReportReason, Stopwatch, speech};
use crate::{
    components::Gain,
    reducer::{Cue, Effect, Env, Notice},
    saves::{JournalRequest, Win},
    text::{Message, TileValue},
};

/// The exponent of 64, the first tile that is reported.
const FIRST_REPORTED: u8 = 6;

impl Play {
    /// Whether the board takes a move, which it does not under an overlay.
    pub fn accepts_moves(&self) -> bool {
        self.game().info.win != Win::Showing && !self.game().position.is_over()
    }

    pub fn swipe(&mut self, direction: Direction, env: &mut Env) {
        if !self.accepts_moves() {
            return;
        }
        env.notices.clear_news();
        let game = self.game();
        let (score, top) = (game.score(), game.record.board().top_exponent());
        let is_retracing = game.has_final_result();
        let Some(turn) = self.advance(direction, env) else {
            return env.announce(vec![Message::said_blocked(direction)]);
        };
        self.board.slide(&turn.slide, Some(turn.spawn));
        self.present(direction, &turn, env);
        self.mark_move(score, top, env);
        env.send(Event::PositionChanged);
        if self.game().position.is_over() && !is_retracing {
            env.send(Event::Ended);
        }
    }

    /// Takes a move back. An undo is no help in itself: only a different move after it is.
    pub fn undo(&mut self, env: &mut Env) {
        if self.game().position.moves() == 0 || !self.settings().aids {
            return;
        }
        if self.game().position.is_over() || self.game().info.win == Win::Showing {
            // The overlay that has the focus is about to go.
            env.restore_focus();
        }
        let game = self.current.edit();
        if game.info.win == Win::Showing {
            game.info.win = Win::Ahead;
        }
        let Some(turn) = game.retreat() else { return };
        let moves = game.position.moves();
        self.board.slide_back(&turn, game.position.board());
        env.announce(vec![Message::said_undone(moves)]);
        self.gain = None;
        env.send(Event::PositionChanged);
    }

    pub(super) fn redo(&mut self, env: &mut Env) {
        if let Some(direction) = self.game().next_move().filter(|_| self.settings().aids) {
            self.swipe(direction, env);
            if self.game().next_move().is_none() {
                // The Redo button may be about to go.
                env.restore_focus();
            }
        }
    }

    pub(super) fn keep_going(&mut self, env: &mut Env) {
        self.dismiss_win();
        env.send(Event::PositionChanged);
        env.restore_focus();
    }

    pub fn dismiss_win(&mut self) {
        if self.game().info.win == Win::Showing {
            self.current.edit().info.win = Win::Seen;
        }
    }

    /// The gain, the sound and the words for a move.
    pub fn present(&mut self, direction: Direction, turn: &Turn, env: &mut Env) {
        if turn.slide.points() > 0 {
            self.gain = Some(Gain {
                key: env.ticket().0,
                points: turn.slide.points(),
            });
        }
        let game = self.game();
        let mut sentences = speech::turn(direction, &turn.slide, Some(turn.spawn), game.score());
        let mut cue = speech::merges(&turn.slide)
            .max()
            .map_or(Cue::Slide, Cue::Merge);
        if game.position.is_over() {
            cue = Cue::End;
            sentences.push(Message::said_game_over(game.score()));
        }
        if game.info.win == Win::Showing {
            cue = Cue::Win;
            sentences.push(Message::said_win(TileValue(game.goal())));
        }
        env.announce(sentences);
        if !self.settings().muted {
            env.emit(Effect::Sound(cue));
        }
        if self.settings().haptics {
            env.emit(Effect::Vibrate(cue));
        }
    }

    /// Makes one move, and reports a new top tile or the end. `None` if it moves no tile.
    pub fn advance(&mut self, direction: Direction, env: &mut Env) -> Option<Turn> {
        if !self.game().position.prediction(direction).moved() {
            return None;
        }
        let is_redo = self.game().next_move() == Some(direction);
        if !is_redo {
            self.drop_undone(env);
            self.use_tiles(env);
        }
        let (now, is_retracing) = (env.now, self.game().has_final_result());
        let goal = self.game().goal();
        let sitting = *self
            .current
            .sitting
            .get_or_insert_with(|| env.random() as u32);
        let thought_ms =
            std::mem::replace(&mut self.current.stopwatch, Stopwatch::start(now)).elapsed_ms(now);
        let game = self.current.edit();
        let top_before = game.position.board().top_exponent();
        let Some(turn) = game.advance(direction) else {
            env.notify(Notice::alert(Message::move_limit_reached(MAX_MOVES)));
            return None;
        };
        if game.info.win == Win::Ahead && speech::merges(&turn.slide).any(|made| made == goal) {
            game.info.win = Win::Showing;
        }
        if is_retracing {
            return Some(turn);
        }
        if game.record.len() > 1 {
            game.info.playing_ms = game.info.playing_ms.saturating_add(thought_ms);
        }
        game.info.played_at = now;
        let top = game.position.board().top_exponent();
        // A redone move was reported when it was first made.
        if is_redo {
            return Some(turn);
        }
        game.lineage.add_move(sitting);
        if game.position.is_over() {
            self.report(ReportReason::Over, env);
        } else if top > top_before && top >= FIRST_REPORTED {
            self.report(ReportReason::Tile, env);
        }
        Some(turn)
    }

    /// Gives up the undone moves. If the player would miss them, they stay in the history.
    pub fn drop_undone(&mut self, env: &mut Env) {
        if self.game().next_move().is_none() {
            return;
        }
        let (new_id, spare_slot) = (env.random(), env.random());
        if let Some(before) = self.current.edit().drop_undone(new_id) {
            env.emit(Effect::Store(JournalRequest::Save {
                game: Rc::new(before),
                spare_slot,
            }));
        }
    }
}
