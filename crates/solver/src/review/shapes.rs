//! What a player sees in one position: corners, edges, neighbours and chains. Tiles are exponents.

use game2048_rules::engine::{Board, Direction, Odds, Origin, Size, Spawn};

/// Below 32, no tile is big.
pub(super) const SMALLEST_BIG: u8 = 5;
/// Nor is one that is more doublings than this below the top tile.
const BIG_DEPTH: u8 = 3;
/// A tile is trapped by neighbours that are at least this many doublings larger.
const TRAP_HEIGHT: u8 = 2;

pub(super) fn is_big(board: &Board, exponent: u8) -> bool {
    exponent >= SMALLEST_BIG && exponent.saturating_add(BIG_DEPTH) >= board.top_exponent()
}

pub(super) fn cells_of(board: &Board, exponent: u8) -> impl Iterator<Item = usize> {
    (0..board.cells().len()).filter(move |&cell| board.cells()[cell] == exponent)
}

pub(super) fn neighbours(size: Size, cell: usize) -> impl Iterator<Item = usize> {
    let (row, col) = size.locate(cell);
    let beside = [
        (row > 0).then(|| cell - size.cols()),
        (row + 1 < size.rows()).then(|| cell + size.cols()),
        (col > 0).then(|| cell - 1),
        (col + 1 < size.cols()).then(|| cell + 1),
    ];
    beside.into_iter().flatten()
}

/// Each new tile that could come, with its chance.
pub(super) fn spawns(after: &Board, odds: Odds) -> impl Iterator<Item = (Spawn, f64)> {
    let room = after.empty_cells().count() as f64;
    after.empty_cells().flat_map(move |cell| {
        let cell = cell as u8;
        odds.chances()
            .map(|(exponent, chance)| (Spawn { cell, exponent }, chance / room))
    })
}

fn corners(size: Size) -> [usize; 4] {
    [
        0,
        size.cols() - 1,
        size.cells() - size.cols(),
        size.cells() - 1,
    ]
}

/// The corner that holds the top tile.
pub fn cornered_top(board: &Board) -> Option<usize> {
    corners(board.size())
        .into_iter()
        .find(|&cell| board.cells()[cell] == board.top_exponent())
}

/// The corner that holds the top tile, or else the one nearest to it.
pub(super) fn home_corner(board: &Board) -> usize {
    let distance = |&corner: &usize| {
        let (row, col) = board.size().locate(corner);
        let tops = cells_of(board, board.top_exponent()).map(|cell| board.size().locate(cell));
        tops.map(|top| top.0.abs_diff(row) + top.1.abs_diff(col))
            .min()
    };
    corners(board.size())
        .into_iter()
        .min_by_key(distance)
        .unwrap_or(0)
}

pub(super) fn is_top_on_edge(board: &Board) -> bool {
    cells_of(board, board.top_exponent()).any(|cell| neighbours(board.size(), cell).count() < 4)
}

/// The cells of the row or the column through the top tile's corner, whichever holds more.
pub(super) fn home_line(board: &Board) -> Option<Vec<usize>> {
    let size = board.size();
    let (row, col) = size.locate(cornered_top(board)?);
    let across: Vec<usize> = (0..size.cols())
        .map(|col| row * size.cols() + col)
        .collect();
    let down: Vec<usize> = (0..size.rows())
        .map(|row| row * size.cols() + col)
        .collect();
    let weight = |line: &Vec<usize>| {
        line.iter()
            .map(|&cell| 1 << board.cells()[cell])
            .sum::<u64>()
    };
    [down, across].into_iter().max_by_key(weight)
}

pub(super) fn has_gap(board: &Board, line: &[usize]) -> bool {
    line.iter().any(|&cell| board.cells()[cell] == 0)
}

pub(super) fn has_open_row(board: &Board) -> bool {
    home_line(board).is_some_and(|line| has_gap(board, &line))
}

/// Whether the top tile is in a corner, on a line that is full.
pub fn has_full_row(board: &Board) -> bool {
    home_line(board).is_some_and(|line| !has_gap(board, &line))
}

/// Whether there is a move, and every move takes the top tile out of its corner.
pub(super) fn must_leave_corner(board: &Board) -> bool {
    let Some(corner) = cornered_top(board) else {
        return false;
    };
    let mut afters = Direction::ALL
        .into_iter()
        .filter_map(|direction| board.after(direction));
    !board.is_dead() && afters.all(|(after, _)| after.cells()[corner] < board.top_exponent())
}

/// The tiles that a move merges, one for each pair.
pub(super) fn merges(board: &Board, direction: Direction) -> Vec<u8> {
    let merged = |origin: &Origin| match *origin {
        Origin::Merged(first, _) => Some(board.cells()[usize::from(first)]),
        _ => None,
    };
    board
        .slide(direction)
        .trace()
        .iter()
        .filter_map(merged)
        .collect()
}

/// The merges of a move across, and of a move down.
pub(super) fn ready_pairs(board: &Board) -> [Vec<u8>; 2] {
    [Direction::Left, Direction::Up].map(|direction| merges(board, direction))
}

pub fn are_side_by_side(board: &Board, one: u8, other: u8) -> bool {
    let mut beside = cells_of(board, one).flat_map(|cell| neighbours(board.size(), cell));
    beside.any(|cell| board.cells()[cell] == other)
}

/// The pair that starts the chain which makes the largest tile, and that tile. In a chain, one of a
/// pair lies beside the next larger tile, that one beside the next, and so on.
pub(super) fn best_chain(board: &Board) -> Option<(u8, u8)> {
    fn makes(board: &Board, cell: usize) -> u8 {
        let next = board.cells()[cell] + 1;
        let links = neighbours(board.size(), cell).filter(|&other| board.cells()[other] == next);
        links.map(|link| makes(board, link)).max().unwrap_or(next)
    }
    let cells = board.cells();
    let is_paired = |&cell: &usize| {
        cells[cell] > 0 && neighbours(board.size(), cell).any(|other| cells[other] == cells[cell])
    };
    let chains = (0..cells.len())
        .filter(is_paired)
        .map(|cell| (cells[cell], makes(board, cell)));
    chains.max_by_key(|&(from, to)| (to, from))
}

/// The cells whose tiles have only much larger ones around them, one of those big.
pub fn trapped(board: &Board) -> impl Iterator<Item = usize> {
    let cells = board.cells();
    (0..cells.len()).filter(move |&cell| {
        let around = || neighbours(board.size(), cell).map(|other| cells[other]);
        cells[cell] > 0
            && !is_big(board, cells[cell])
            && around().all(|tile| tile >= cells[cell] + TRAP_HEIGHT)
            && around().any(|tile| is_big(board, tile))
    })
}

/// Whether moves can merge two `from`s, then two of the next size, and so on up to `to`, with no new tiles.
pub(super) fn can_play_chain(board: &Board, from: u8, to: u8) -> bool {
    let goes_on = |direction| {
        merges(board, direction).contains(&from)
            && can_play_chain(board.slide(direction).board(), from + 1, to)
    };
    from == to || Direction::ALL.into_iter().any(goes_on)
}
