//! Tests of the rules and the records, through their public API.

mod engine;
mod formats;
mod frozen;
mod mutations;
mod parsers;
mod records;
mod traits;

use game2048_rules::{
    engine::{Board, Direction, Odds, Size},
    record::{Record, Start},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random};

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

/// A board from rows of tile numbers, with `.` for an empty cell.
fn grid(rows: &[&str]) -> Board {
    let exponent = |word: &str| word.parse::<u64>().map_or(0, |value| value.ilog2() as u8);
    let cells: Vec<u8> = rows
        .iter()
        .flat_map(|row| row.split_whitespace().map(exponent))
        .collect();
    Board::from_cells(
        Size::new(rows.len(), cells.len() / rows.len()).unwrap(),
        &cells,
    )
    .unwrap()
}

fn random_game(shape: &str, seed: u64, most_moves: usize) -> Record {
    let mut random = Random::seed_from_u64(seed);
    let mut record = Record::new(Start::fresh(size(shape), Odds::Classic, seed));
    while record.len() < most_moves && !record.board().is_dead() {
        let _ = record.push(Direction::ALL[random.random_range(0..4)]);
    }
    record
}

#[test]
fn seeded_games_never_change() {
    frozen::check_seeded_games();
}
