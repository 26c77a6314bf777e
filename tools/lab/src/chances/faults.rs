//! Lasting faults, planted in a learner's game. They are told from the cells alone, with none of the review's code.

use game2048_rules::{
    engine::{Odds, Size},
    record::{Record, Start},
};
use game2048_solver::{
    review::{Habit, chance::measures::legal_moves},
    solver::bitboard::{Bits, cells, pack, top},
};
use rand::{RngExt, SeedableRng};

use super::learners::{Learner, Random};

const CORNERS: [usize; 4] = [0, 3, 12, 15];
/// A planted fault has lasted if it holds on this share of at least this many boards, up to the end.
const SHORTEST: usize = 25;
const LEAST_SHARE: f64 = 0.9;
/// A fault is planted on a board with a 256, after this many moves with no fault of any kind.
const CLEAN_MOVES: usize = 12;
const FIRST_TOP: u8 = 8;
const MOST_TRIES: usize = 200;

/// Whether a fault holds. Some are about one tile, which has to stay the same.
pub type Holds = fn([u8; 16], u8) -> bool;

/// A crowded board is not among them: no learner stays alive on one for long enough.
pub const PLANTED: [(Habit, Holds); 4] = [
    (Habit::KeepCorner, |board, _| is_off_corner(board)),
    (Habit::FillRow, |board, _| is_off_row(board)),
    (Habit::MergeBigTiles, are_twins_apart),
    (Habit::KeepOrder, has_buried_tile),
];

fn around(cell: usize) -> impl Iterator<Item = usize> {
    (0..16).filter(move |&other: &usize| {
        (other / 4).abs_diff(cell / 4) + (other % 4).abs_diff(cell % 4) == 1
    })
}

fn highest(board: [u8; 16]) -> u8 {
    board.into_iter().fold(0, u8::max)
}

pub fn is_off_corner(board: [u8; 16]) -> bool {
    CORNERS.iter().all(|&corner| board[corner] < highest(board))
}

fn is_off_row(mut board: [u8; 16]) -> bool {
    let top = highest(board);
    CORNERS
        .into_iter()
        .find(|&corner| board[corner] == top)
        .is_some_and(|corner| {
            board[corner] = 0;
            let second = highest(board);
            let in_line = (0..16).filter(|cell| cell / 4 == corner / 4 || cell % 4 == corner % 4);
            second + 2 >= top && in_line.into_iter().all(|cell| board[cell] < second)
        })
}

fn are_twins_apart(board: [u8; 16], tile: u8) -> bool {
    let is_twin = |cell: usize| {
        board[cell] == tile
            && tile + 2 >= highest(board)
            && board.iter().filter(|&&other| other == tile).count() == 2
    };
    (0..16).any(|cell| is_twin(cell) && around(cell).all(|other| board[other] != board[cell]))
}

fn has_buried_tile(board: [u8; 16], tile: u8) -> bool {
    (0..16)
        .any(|cell| board[cell] == tile && tile <= 2 && around(cell).all(|other| board[other] >= 5))
}

fn faults(board: [u8; 16]) -> usize {
    PLANTED
        .iter()
        .filter(|(_, holds)| tile_of(*holds, board).is_some())
        .count()
}

fn tile_of(holds: Holds, board: [u8; 16]) -> Option<u8> {
    (1..=highest(board)).find(|&tile| holds(board, tile))
}

/// A game in which the learner commits a fault and then never mends it, and the number of that move.
/// `None` if this learner seldom has the chance.
pub fn game(learner: &Learner, holds: Holds, seed: u64) -> Option<(Record, usize)> {
    let mut random = Random::seed_from_u64(seed);
    (0..MOST_TRIES).find_map(|_| try_game(learner, holds, &mut random))
}

fn try_game(learner: &Learner, holds: Holds, random: &mut Random) -> Option<(Record, usize)> {
    let mut record = Record::new(Start::fresh(Size::CLASSIC, Odds::Classic, random.random()));
    let (earliest, mut planted, mut clean, mut held) = (random.random_range(120..400), None, 0, 0);
    while let Some(board) = pack(record.board()).filter(|_| !record.board().is_dead()) {
        let is_ready = record.len() >= earliest && top(board) >= FIRST_TOP && clean >= CLEAN_MOVES;
        let faulty = legal_moves(board).filter(|&(_, after): &(_, Bits)| match planted {
            Some((_, tile)) => holds(cells(after), tile),
            // A move that brings two faults would have two right names.
            None => tile_of(holds, cells(after)).is_some() && faults(cells(after)) == 1,
        });
        let forced = (planted.is_some() || is_ready)
            .then(|| learner.choose_among(faulty, random))
            .flatten();
        let (direction, _) = forced.or_else(|| learner.choose(board, random))?;
        record.push(direction).ok()?;
        let now = cells(pack(record.board())?);
        if planted.is_none() && forced.is_some() {
            planted = tile_of(holds, now).map(|tile| (record.len(), tile));
        }
        clean = if faults(now) > 0 { 0 } else { clean + 1 };
        held += usize::from(planted.is_some_and(|(_, tile)| holds(now, tile)));
    }
    let (number, _) = planted?;
    let length = record.len() + 1 - number;
    (length >= SHORTEST && held as f64 >= LEAST_SHARE * length as f64).then_some((record, number))
}
