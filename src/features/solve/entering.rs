//! Entering a board cell by cell in reading order, and correcting one cell of it.

use super::{Phase, Solve, typing::Typing};
use crate::{
    game::speech,
    reducer::{Env, Notice},
    text::Message,
};

impl Solve {
    /// The cell that the next tile goes to. Once the board is entered, that is the one under the cursor, or else the first
    /// in doubt.
    pub(super) fn chosen_cell(&self) -> Option<usize> {
        match self.state.phase {
            Phase::Entering(cell) => Some(cell),
            Phase::Moving => self.board.cursor.or(self.picture.doubts.first().copied()),
            Phase::Landing => None,
        }
    }

    pub(super) fn enter_tile(&mut self, cell: usize, exponent: u8, env: &mut Env) {
        if self.set_tile(cell, exponent, env) {
            self.go_on_from(cell);
        }
    }

    pub(super) fn type_digit(
        &mut self,
        before: Option<Typing>,
        digit: u8,
        cell: usize,
        env: &mut Env,
    ) {
        let typing = Typing::add_digit(before, digit, &self.state.board, cell, env.now);
        self.typing = Some(typing);
        self.set_tile(cell, typing.exponent().unwrap_or(typing.replaced), env);
        self.board.cursor = Some(cell);
        if typing.exponent().is_none() {
            env.notify(Notice::alert(Message::cause_not_a_tile(
                typing.number.to_string(),
            )));
        }
        // The focus goes to the board, or the space that follows would press whichever button had it.
        env.restore_focus();
    }

    /// Returns whether the board could take the tile.
    pub(super) fn set_tile(&mut self, cell: usize, exponent: u8, env: &mut Env) -> bool {
        let board = self.state.board.with_tile(cell, exponent);
        match board {
            Ok(board) => {
                self.edit(board, env);
                if board.top_exponent() == 0 {
                    self.state.phase = Phase::Entering(cell);
                }
                self.picture.doubts.retain(|&other| other != cell);
                env.announce(vec![speech::cell(&board, cell)]);
            }
            Err(error) => env.notify(Notice::alert(error.into())),
        }
        board.is_ok()
    }

    /// After the last cell comes the move, unless there is no tile yet.
    pub(super) fn go_on_from(&mut self, cell: usize) {
        self.board.cursor = None;
        if self.state.phase == Phase::Moving {
            return;
        }
        let next = (cell + 1) % self.state.board.cells().len();
        self.state.phase = if next == 0 && self.state.board.top_exponent() > 0 {
            Phase::Moving
        } else {
            Phase::Entering(next)
        };
    }
}
