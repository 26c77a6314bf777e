//! A game from a link that is played for a tile of its own, in place of 2048.

use game2048_rules::record::{Record, Start};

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

    /// A game with a goal returns to its position, with other new tiles. Any other game starts afresh.
    pub(super) fn play_again(&mut self, env: &mut Env) {
        let start = self.game().record.start().clone();
        match (self.game().terms.as_deref(), start.board()) {
            (Some(&Terms::Goal(goal)), Some(&board)) => {
                let record = Record::new(Start::from_board(board, start.odds(), env.random()));
                let game = new_game(Source::Board, record, env);
                self.start(game, env);
                self.set_goal(goal, env);
            }
            _ => self.start_afresh(start.size(), start.odds(), env),
        }
    }
}
