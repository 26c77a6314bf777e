//! Strong players write each big tile that is to stay put as `f`, and several `f` never merge.

use crate::sorting::sort_by_rank;

use crate::engine::{Board, Error};

const MARK: u8 = 15;
/// The exponent of 256, the highest goal of an exact table. No locked tile is below it.
const LOWEST: u8 = 8;

/// Gives each locked tile a size of its own, above the rest and in an order in which they can merge.
/// A lone `f` is 32768, and so is any in a position that has a later letter.
pub(super) fn told_apart(board: Board) -> Result<Board, Error> {
    let (size, mut cells) = (board.size(), board.cells().to_vec());
    let mut locked: Vec<usize> = (0..cells.len())
        .filter(|&cell| cells[cell] == MARK)
        .collect();
    if locked.len() < 2 || board.top_exponent() > MARK {
        return Ok(board);
    }
    // How far a cell is along a path that winds out from a corner: to the far edge, or one cell short of it.
    let distance = |path: u8, cell: usize| {
        let (row, col) = size.locate(cell);
        let row = if path & 1 == 0 {
            row
        } else {
            size.rows() - 1 - row
        };
        let col = if path & 2 == 0 {
            col
        } else {
            size.cols() - 1 - col
        };
        let (line, along, len) = if path & 4 == 0 {
            (row, col, size.cols())
        } else {
            (col, row, size.rows())
        };
        let width = len - usize::from(path & 8 != 0);
        match (along < width, line % 2) {
            (true, 0) => line * width + along,
            (true, _) => line * width + width - 1 - along,
            (false, _) => size.cells() + line,
        }
    };
    let total = |&path: &u8| {
        locked
            .iter()
            .map(|&cell| distance(path, cell))
            .sum::<usize>()
    };
    let path = (0..16).min_by_key(total).unwrap_or(0);
    sort_by_rank(&mut locked, |&cell| (distance(path, cell) as u64, 0));

    let highest_free = cells.iter().copied().filter(|&tile| tile != MARK).max();
    let lowest = LOWEST.max(highest_free.unwrap_or(0) + 1);
    for (&cell, exponent) in locked.iter().rev().zip(lowest..) {
        cells[cell] = exponent;
    }
    Board::from_cells(size, &cells)
}
