//! A game from a link that is played for a tile of its own, in place of 2048.

use game2048_rules::{
    engine::{Board, Odds},
    record::{Record, Start},
};

use super::{Play, new_game};
use crate::{
    reducer::Env,
    saves::{Source, Terms, Win},
    text::{Message, TileValue},
};

impl Play {
    pub(super) fn set_goal(&mut self, goal: u8, env: &mut Env) {
        let game = self.current.edit();
        (game.info.win, game.terms) = (Win::Ahead, Some(Terms::Goal(goal).into()));
        env.announce_also(Message::goal_make(TileValue(goal)));
    }

    /// Starts from a position, with fresh tiles to come.
    pub fn start_with_goal(&mut self, board: Board, odds: Odds, goal: u8, env: &mut Env) {
        let record = Record::new(Start::from_board(board, odds, env.random()));
        if self.start(new_game(Source::Board, record, env), env) {
            self.set_goal(goal, env);
        }
    }

    /// A game with a goal returns to its position, with other new tiles. Any other game starts afresh.
    pub(super) fn play_again(&mut self, env: &mut Env) {
        let start = self.game().record.start().clone();
        match (self.game().terms.as_deref(), start.board()) {
            (Some(&Terms::Goal(goal)), Some(&board)) => {
                self.start_with_goal(board, start.odds(), goal, env)
            }
            _ => self.start_afresh(start.size(), start.odds(), env),
        }
    }
}
