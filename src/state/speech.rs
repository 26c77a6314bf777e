//! What a screen reader is told. Brief, since it is heard on every move.

use std::fmt::Write;

use super::State;
use crate::{
    engine::{Board, Direction, Origin, Size, Slide, Spawn, tile_value},
    english::grouped,
};

pub(super) fn place(size: Size, cell: usize) -> String {
    let (row, col) = size.locate(cell);
    format!("row {}, column {}", row + 1, col + 1)
}

fn value(exponent: u8) -> String {
    if exponent == 0 {
        "empty".into()
    } else {
        tile_value(exponent).to_string()
    }
}

pub(super) fn cell(board: &Board, cell: usize) -> String {
    format!(
        "{}, {}.",
        value(board.cells()[cell]),
        place(board.size(), cell)
    )
}

pub(super) fn board(board: &Board) -> String {
    let mut text = String::new();
    for (row, cells) in board.cells().chunks(board.size().cols()).enumerate() {
        let values: Vec<String> = cells.iter().map(|&exponent| value(exponent)).collect();
        let _ = write!(text, "Row {}: {}. ", row + 1, values.join(", "));
    }
    text
}

/// For a new game, whose few tiles are quicker to list than its cells.
pub(super) fn tiles(position: &Board) -> String {
    let filled = (0..position.cells().len()).filter(|&index| position.cells()[index] > 0);
    if filled.clone().count() > 4 {
        board(position)
    } else {
        filled.map(|index| cell(position, index) + " ").collect()
    }
}

/// The exponents of the tiles that a slide made.
pub(super) fn merges(slide: &Slide) -> impl Iterator<Item = u8> {
    let cells = slide.trace().iter().zip(slide.board().cells());
    cells
        .filter(|(origin, _)| matches!(origin, Origin::Merged(..)))
        .map(|(_, &exponent)| exponent)
}

pub(super) fn turn(
    direction: Direction,
    slide: &Slide,
    spawn: Option<Spawn>,
    score: u64,
) -> String {
    let mut text = format!("{}.", direction.title());
    if slide.points() > 0 {
        let made: Vec<String> = merges(slide).map(value).collect();
        let _ = write!(
            text,
            " Merged {}. Score {}.",
            made.join(", "),
            grouped(score)
        );
    }
    if let Some(spawn) = spawn {
        let _ = write!(
            text,
            " New {} at {}.",
            value(spawn.exponent),
            place(slide.board().size(), spawn.cell.into())
        );
    }
    text
}

impl State {
    /// A live region stays silent unless its text changes, so a repeat gets a no-break space.
    pub(super) fn say(&mut self, text: String) {
        self.speech = if *self.speech == text {
            text + "\u{a0}"
        } else {
            text
        }
        .into();
    }

    pub(super) fn say_blocked(&mut self, direction: Direction) {
        self.say(format!("{} is blocked.", direction.title()));
    }

    /// Moves the cursor, and reads the cell. No tile moves.
    pub(super) fn look(&mut self, direction: Direction) {
        let size = self.board().size();
        let next = self.cursor.map_or(0, |cursor| {
            let (row, col) = size.locate(cursor);
            match direction {
                Direction::Up if row > 0 => cursor - size.cols(),
                Direction::Down if row + 1 < size.rows() => cursor + size.cols(),
                Direction::Left if col > 0 => cursor - 1,
                Direction::Right if col + 1 < size.cols() => cursor + 1,
                _ => cursor,
            }
        });
        self.cursor = Some(next);
        self.say(cell(self.board(), next));
    }
}
