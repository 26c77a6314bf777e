//! Moving through the game, by hand or in playback.

use std::rc::Rc;

use super::{Msg, Viewer, report::reason};
use crate::{
    game::{Play, speech},
    reducer::Env,
    saves::Pace,
    services::{Context, Exact},
    text::Message,
};

/// At full speed, playback skips along at about a thousand moves a second.
const LEAP_MOVES: usize = 25;
const LEAP_MS: u32 = 25;
/// This pause is long enough to see the first position before it moves.
const FIRST_FRAME_MS: u32 = 200;

impl Viewer {
    /// Starts or stops the playback. At the end of the game, it plays from the start.
    pub(super) fn toggle_playback(&mut self, env: &mut Env) {
        if self.playback.take().is_some() {
            return;
        }
        self.stop_line();
        if self.shown.next_move().is_none() {
            self.seek(0);
        }
        self.playback = Some(env.after(FIRST_FRAME_MS, Msg::NextFrame));
    }

    pub(super) fn seek_by_hand(&mut self, moves: usize, cx: &mut Context) {
        self.playback = None;
        let sentences = self.seek(moves);
        self.look_up_exact(cx);
        let verdict = self.verdict_in_words();
        cx.env.announce(if verdict.is_empty() {
            sentences
        } else {
            verdict
        });
    }

    /// What the review says of the move that comes next.
    pub(super) fn verdict_in_words(&self) -> Vec<Message> {
        let Some(verdict) = self
            .review
            .as_ref()
            .and_then(|review| review.verdict(self.moves()))
        else {
            return Vec::new();
        };
        let grade = Message::grade_of(&verdict.judgement);
        let heading = Message::said_graded_move(verdict.number(), grade);
        if self.is_asking() {
            let sentences = [
                Some(heading),
                Message::fall(&verdict.judgement),
                Some(Message::find_better(verdict.number())),
            ];
            return sentences.into_iter().flatten().collect();
        }
        let reason = self.review.as_ref().map(|review| reason(review, verdict));
        [Some(heading), Message::fall(&verdict.judgement), reason]
            .into_iter()
            .flatten()
            .collect()
    }

    /// Goes to a move, and returns the words for what happened. One step either way is animated.
    pub(super) fn seek(&mut self, moves: usize) -> Vec<Message> {
        self.stop_line();
        self.exact = Exact::default();
        let game = Rc::make_mut(&mut self.shown);
        let (from, to) = (game.position.moves(), moves.min(game.record.len()));
        let mut sentences = vec![Message::said_move_number(to)];
        if to == from + 1
            && let Some(direction) = game.next_move()
            && let Some(turn) = game.advance(direction)
        {
            sentences.extend(speech::turn(
                direction,
                &turn.slide,
                Some(turn.spawn),
                game.score(),
            ));
            self.board.slide(&turn.slide, Some(turn.spawn));
        } else if to + 1 == from
            && let Some(turn) = game.retreat()
        {
            self.board.slide_back(&turn, game.position.board());
        } else {
            game.position = game.record.game_at(to);
            self.board.jump(game.position.board());
        }
        sentences
    }

    pub(super) fn play_frame(&mut self, play: &Play, env: &mut Env) {
        let (stride, pause_ms) = match play.settings().pace {
            Pace::Max => (LEAP_MOVES, LEAP_MS),
            pace => (1, pace.pause_ms()),
        };
        self.seek(self.moves() + stride);
        self.playback = self
            .shown
            .next_move()
            .map(|_| env.after(pause_ms, Msg::NextFrame));
    }
}
