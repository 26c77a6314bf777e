//! Plays a turning point twice on the board: as it went, and then with the better move.

use std::collections::VecDeque;

use game2048_rules::engine::{Direction, Game, Spawn};

use super::{Msg, Viewer};
use crate::{
    reducer::{Env, Ticket},
    text::Message,
};

/// Slow enough to follow each tile, with a longer look at where a line ends.
const MOVE_MS: u32 = 900;
const END_MS: u32 = 1_800;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Line {
    pub is_better: bool,
    pub game: Game,
    /// A move of the better line has no listed tile: it takes the seed's.
    to_come: VecDeque<(Direction, Option<Spawn>)>,
    timer: Ticket,
}

impl Line {
    pub fn next_move(&self) -> Option<Direction> {
        self.to_come.front().map(|&(direction, _)| direction)
    }

    pub fn title(&self) -> Message {
        if self.is_better {
            Message::BETTER_LINE
        } else {
            Message::PLAYED_LINE
        }
    }
}

impl Viewer {
    pub(super) fn start_line(&mut self, is_better: bool, env: &mut Env) {
        let index = self.moves();
        let Some(sequel) = self.review.as_ref().and_then(|review| review.sequel(index)) else {
            return;
        };
        let to_come = if is_better {
            sequel
                .moves
                .iter()
                .map(|&direction| (direction, None))
                .collect()
        } else {
            let steps = (index..index + sequel.moves.len())
                .map_while(|moves| self.shown.record.step(moves));
            steps
                .map(|step| (step.direction, Some(step.spawn)))
                .collect()
        };
        let game = self.shown.position.clone();
        self.board.jump(game.board());
        let line = Line {
            is_better,
            game,
            to_come,
            timer: env.after(MOVE_MS, Msg::NextInLine),
        };
        env.announce(vec![line.title()]);
        self.line = Some(line.into());
    }

    pub(super) fn continue_line(&mut self, timer: Ticket, env: &mut Env) {
        let Some(line) = self.line.as_mut().filter(|line| line.timer == timer) else {
            return;
        };
        match line.to_come.pop_front() {
            Some((direction, spawn)) => {
                if let Some(turn) = line.game.play_listed(direction, spawn) {
                    self.board.slide(&turn.slide, Some(turn.spawn));
                    env.announce(vec![Message::said_move(direction)]);
                }
                let pause_ms = if line.to_come.is_empty() {
                    END_MS
                } else {
                    MOVE_MS
                };
                line.timer = env.after(pause_ms, Msg::NextInLine);
            }
            None if line.is_better => self.stop_line(),
            None => self.start_line(true, env),
        }
    }

    pub(super) fn stop_line(&mut self) {
        if self.line.take().is_some() {
            self.board.jump(self.shown.position.board());
        }
    }
}
