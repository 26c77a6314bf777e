//! Entering a board cell by cell, in reading order.

use super::{Solve, Step, typing::Typing};
use crate::{
    game::{Notice, Page, speech},
    text::Message,
};

impl Solve {
    pub(super) fn enter_tile(&mut self, cell: usize, exponent: u8, page: &mut Page) {
        if self.set_tile(cell, exponent, page) {
            self.go_on_from(cell);
        }
    }

    pub(super) fn type_digit(
        &mut self,
        before: Option<Typing>,
        digit: u8,
        cell: usize,
        page: &mut Page,
    ) {
        let typing = Typing::add_digit(before, digit, &self.place.board, cell, page.now);
        self.typing = Some(typing);
        self.set_tile(cell, typing.exponent().unwrap_or(typing.replaced), page);
        if typing.exponent().is_none() {
            page.tell(Notice::alert(Message::cause_not_a_tile(
                typing.number.to_string(),
            )));
        }
        // Or the space that follows would press whichever button had the focus.
        page.restore_focus();
    }

    /// Returns whether the board could take the tile.
    pub(super) fn set_tile(&mut self, cell: usize, exponent: u8, page: &mut Page) -> bool {
        let board = self.place.board.with_tile(cell, exponent);
        match board {
            Ok(board) => {
                self.edit(board, page);
                self.settle_doubt(cell);
                page.say(vec![speech::cell(&board, cell)]);
            }
            Err(error) => page.tell(Notice::alert(error.into())),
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
