//! What a screen reader is told. Brief, since it is heard on every move.

use game2048_rules::engine::{Board, Direction, Origin, Slide, Spawn};

use crate::{
    components::ShownBoard,
    reducer::Env,
    text::{Message, TileValue},
};

/// Up to this many tiles are quicker to list than a board's cells.
const FEW_TILES: usize = 4;

pub(crate) fn cell(board: &Board, cell: usize) -> Message {
    let (row, col) = board.size().locate(cell);
    Message::said_cell(TileValue(board.cells()[cell]), row + 1, col + 1)
}

pub(crate) fn rows(board: &Board) -> Vec<Message> {
    let rows = board.cells().chunks(board.size().cols()).zip(1..);
    rows.map(|(cells, row)| Message::said_row(row, cells.iter().copied().map(TileValue).collect()))
        .collect()
}

/// Moves the cursor, and reads the cell that it comes to.
pub(crate) fn look(board: &mut ShownBoard, direction: Direction) -> Vec<Message> {
    let next = board
        .cursor
        .map_or(0, |cursor| board.beside(cursor, direction));
    board.cursor = Some(next);
    vec![cell(&board.position, next)]
}

/// Reads a board out after an introduction, and gives it the focus.
pub(crate) fn introduce(introduction: Message, board: &Board, env: &mut Env) {
    env.announce(position(introduction, board));
    env.restore_focus();
}

/// A position that has just come up, after the words that introduce it.
pub(crate) fn position(introduction: Message, board: &Board) -> Vec<Message> {
    let filled = (0..board.cells().len()).filter(|&index| board.cells()[index] > 0);
    let mut sentences = vec![introduction];
    if filled.clone().count() > FEW_TILES {
        sentences.extend(rows(board));
    } else {
        sentences.extend(filled.map(|index| cell(board, index)));
    }
    sentences
}

/// The exponents of the tiles that a slide made.
pub(super) fn merges(slide: &Slide) -> impl Iterator<Item = u8> {
    let cells = slide.trace().iter().zip(slide.board().cells());
    cells
        .filter(|(origin, _)| matches!(origin, Origin::Merged(..)))
        .map(|(_, &exponent)| exponent)
}

pub(crate) fn turn(
    direction: Direction,
    slide: &Slide,
    spawn: Option<Spawn>,
    score: u64,
) -> Vec<Message> {
    let mut sentences = vec![Message::said_move(direction)];
    if slide.points() > 0 {
        sentences.push(Message::said_merges(
            merges(slide).map(TileValue).collect(),
            score,
        ));
    }
    if let Some(spawn) = spawn {
        let (row, col) = slide.board().size().locate(spawn.cell.into());
        sentences.push(Message::said_new_tile(
            TileValue(spawn.exponent),
            row + 1,
            col + 1,
        ));
    }
    sentences
}
