//! Reading the board out, whichever screen shows it.

use super::{Context, speech};
use crate::engine::Direction;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    /// Moves the cursor, and reads the cell. No tile moves.
    Look(Direction),
    ReadAll,
}

pub(super) fn update(action: Action, context: &mut Context) {
    let board = &mut context.board;
    let sentences = match action {
        Action::Look(direction) => {
            let cell = board
                .cursor
                .map_or(0, |cursor| board.beside(cursor, direction));
            board.cursor = Some(cell);
            vec![speech::cell(&board.position, cell)]
        }
        Action::ReadAll => speech::rows(&board.position),
    };
    context.say(sentences);
}
