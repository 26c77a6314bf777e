//! Faults that stay on the board, and the one that stayed until the end.

use game2048_rules::{engine::Board, record::Record};

use super::{Fault, shapes};

/// A fault that has not lasted this many moves is only how the end looks.
const SHORTEST: usize = 15;
const LONGEST: usize = 1_000;
/// A fault may clear for a few moves on the way, and for a few more as the board locks up.
const LONGEST_RESPITE: usize = 4;
const LAST_MOVES: usize = 8;
const LEAST_SHARE: f32 = 0.85;
const CORNERS_LEAD: usize = 2;
/// A tile is buried by neighbours that are at least this many doublings larger.
const BURIAL_DEPTH: u8 = 3;
const SMALLEST_WALL: u8 = 5;

/// A fault, and the cells of the tiles that it is about.
type Sighting = (Fault, Vec<usize>);

pub(super) struct Lasting {
    /// The number of the move after which it first held.
    pub began: usize,
    pub fault: Fault,
    pub cells: Vec<usize>,
}

/// The fault that lasted longest, up to the end. The corner's counts for a little more, as it brings on the others.
pub(super) fn worst(record: &Record) -> Option<Lasting> {
    let first = record.len().saturating_sub(LONGEST).max(1);
    let seen: Vec<_> = (first..=record.len())
        .map(|moves| sightings(record.game_at(moves).board()))
        .collect();
    let weight = |lasting: &Lasting| {
        let length = record.len() + 1 - lasting.began;
        length
            + if matches!(lasting.fault, Fault::CornerLeft { .. }) {
                CORNERS_LEAD
            } else {
                0
            }
    };
    let candidates = seen
        .iter()
        .rev()
        .take(LAST_MOVES + 1)
        .flatten()
        .filter_map(|&(fault, _)| {
            let (index, (fault, cells)) = since(&seen, fault)?;
            (seen.len() - index >= SHORTEST).then(|| Lasting {
                began: first + index,
                fault: *fault,
                cells: cells.clone(),
            })
        });
    candidates.max_by_key(weight)
}

/// The earliest board from which a fault holds nearly throughout.
fn since(seen: &[Vec<Sighting>], fault: Fault) -> Option<(usize, &Sighting)> {
    let (mut earliest, mut held, mut respite) = (None, 0, 0);
    for (index, sightings) in seen.iter().enumerate().rev() {
        let age = seen.len() - index;
        match sightings.iter().find(|(found, _)| is_same(fault, *found)) {
            Some(sighting) => {
                (held, respite) = (held + 1, 0);
                if held as f32 >= LEAST_SHARE * age as f32 {
                    earliest = Some((index, sighting));
                }
            }
            None if age <= LAST_MOVES => held += 1,
            None if respite == LONGEST_RESPITE => break,
            None => respite += 1,
        }
    }
    earliest
}

/// A corner or a row is still the same fault when its tile has grown.
fn is_same(one: Fault, other: Fault) -> bool {
    match (one, other) {
        (Fault::CornerLeft { .. }, Fault::CornerLeft { .. })
        | (Fault::RowBroken { .. }, Fault::RowBroken { .. }) => true,
        _ => one == other,
    }
}

pub(super) fn holds(fault: Fault, board: &Board) -> bool {
    sightings(board)
        .iter()
        .any(|&(found, _)| is_same(fault, found))
}

fn sightings(board: &Board) -> Vec<Sighting> {
    let is_crowded = board.empty_cells().count() <= board.cells().len() / 8;
    let crowded = is_crowded.then_some((Fault::Crowded, Vec::new()));
    [crowded, off_row(board), off_corner(board)]
        .into_iter()
        .flatten()
        .chain(apart(board))
        .chain(buried(board))
        .collect()
}

pub(super) fn off_corner(board: &Board) -> Option<Sighting> {
    let tile = board.top_exponent();
    let is_off = shapes::is_big(board, tile) && shapes::cornered_top(board).is_none();
    is_off.then(|| {
        (
            Fault::CornerLeft { tile },
            shapes::cells_of(board, tile).collect(),
        )
    })
}

/// The second largest tile is on neither edge that meets at the top tile.
fn off_row(board: &Board) -> Option<Sighting> {
    let (corner, cells) = (shapes::cornered_top(board)?, board.cells());
    let others = || (0..cells.len()).filter(|&cell| cell != corner);
    let tile = others().map(|cell| cells[cell]).max()?;
    let places: Vec<usize> = others().filter(|&cell| cells[cell] == tile).collect();
    let (row, col) = board.size().locate(corner);
    let is_in_line =
        |&cell: &usize| board.size().locate(cell).0 == row || board.size().locate(cell).1 == col;
    let is_off = shapes::is_big(board, tile) && !places.iter().any(is_in_line);
    is_off.then(|| {
        (
            Fault::RowBroken {
                tile,
                top: cells[corner],
            },
            [places, vec![corner]].concat(),
        )
    })
}

fn apart(board: &Board) -> impl Iterator<Item = Sighting> {
    let is_apart = |&tile: &u8| {
        shapes::cells_of(board, tile).count() == 2 && !shapes::are_side_by_side(board, tile, tile)
    };
    let big = (0..=board.top_exponent())
        .rev()
        .take_while(|&tile| shapes::is_big(board, tile));
    big.filter(is_apart).map(|tile| {
        (
            Fault::Apart { tile },
            shapes::cells_of(board, tile).collect(),
        )
    })
}

fn buried(board: &Board) -> impl Iterator<Item = Sighting> {
    let cells = board.cells();
    let is_deep = move |&cell: &usize| {
        shapes::neighbours(board.size(), cell)
            .all(|other| cells[other] >= SMALLEST_WALL.max(cells[cell] + BURIAL_DEPTH))
    };
    (0..cells.len())
        .filter(move |&cell| cells[cell] > 0)
        .filter(is_deep)
        .map(|cell| (Fault::Buried { tile: cells[cell] }, vec![cell]))
}
