//! Entering a board cell by cell, in reading order.

use super::{Solve, Step, typing::Typing};
use crate::app::{Context, notices::Notice, speech};

impl Solve {
    pub(super) fn enter_tile(&mut self, cell: usize, exponent: u8, context: &mut Context) {
        if self.set_tile(cell, exponent, context) {
            self.go_on_from(cell);
        }
    }

    pub(super) fn type_digit(
        &mut self,
        before: Option<Typing>,
        digit: u8,
        cell: usize,
        context: &mut Context,
    ) {
        self.typing = Typing::add_digit(before, digit, cell, context.now);
        if let Some(typing) = self.typing {
            self.set_tile(cell, typing.exponent, context);
        }
        // Or the space that follows would press whichever button had the focus.
        context.restore_focus();
    }

    /// Returns whether the board could take the tile.
    pub(super) fn set_tile(&mut self, cell: usize, exponent: u8, context: &mut Context) -> bool {
        let board = self.place.board.with_tile(cell, exponent);
        match board {
            Ok(board) => {
                self.edit(board, context);
                context.say(vec![speech::cell(&board, cell)]);
            }
            Err(error) => context.tell(Notice::alert(error.into())),
        }
        board.is_ok()
    }

    /// After the last cell comes the move, unless there is no tile yet.
    pub(super) fn go_on_from(&mut self, cell: usize) {
        let next = (cell + 1) % self.place.board.cells().len();
        self.place.step = if next == 0 && self.place.board.top_exponent() > 0 {
            Step::Moving
        } else {
            Step::Entering(next)
        };
    }
}
