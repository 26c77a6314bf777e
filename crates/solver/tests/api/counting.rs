//! Whole small games, walked with the real engine. The counts up to symmetry and the chance of 32
//! were published by John Lees-Miller (jdleesmiller/twenty48).

use std::collections::{HashMap, HashSet};

use game2048_rules::engine::{Board, Direction, Odds, Size, Spawn};
use game2048_solver::solver::{Budget, Solver};

use super::size;

fn spawns(board: &Board) -> Vec<(Board, f64)> {
    let cells = board.empty_cells().count() as f64;
    let on_cell = |cell: usize| {
        Odds::Classic.chances().map(|(exponent, chance)| {
            (
                board
                    .with_spawn(Spawn {
                        cell: cell as u8,
                        exponent,
                    })
                    .unwrap(),
                chance / cells,
            )
        })
    };
    board.empty_cells().flat_map(on_cell).collect()
}

fn starts(shape: Size) -> Vec<(Board, f64)> {
    let second = |(board, first): (Board, f64)| {
        spawns(&board)
            .into_iter()
            .map(move |(board, chance)| (board, first * chance))
    };
    spawns(&Board::empty(shape))
        .into_iter()
        .flat_map(second)
        .collect()
}

fn key(cells: impl Iterator<Item = u8>) -> u64 {
    cells.fold(0, |key, exponent| key << 4 | u64::from(exponent))
}

fn key_up_to_symmetry(board: &Board) -> u64 {
    let side = board.size().rows();
    let view = |symmetry: usize| {
        key((0..side * side).map(|cell| {
            let flip = |index: usize, bit: usize| {
                if symmetry & bit == 0 {
                    index
                } else {
                    side - 1 - index
                }
            };
            let (row, col) = (flip(cell / side, 1), flip(cell % side, 2));
            board.cells()[if symmetry & 4 == 0 {
                row * side + col
            } else {
                col * side + row
            }]
        }))
    };
    (0..8).map(view).min().unwrap()
}

fn count(shape: &str, name: impl Fn(&Board) -> u64, counts: impl Fn(&Board) -> bool) -> usize {
    let (mut seen, mut open) = (HashSet::new(), starts(size(shape)));
    while let Some((board, _)) = open.pop() {
        if counts(&board) && seen.insert(name(&board)) {
            open.extend(
                Direction::ALL
                    .iter()
                    .filter_map(|&direction| board.after(direction))
                    .flat_map(|(after, _)| spawns(&after)),
            );
        }
    }
    seen.len()
}

#[test]
fn reachable_positions() {
    let reachable = |shape| count(shape, |board| key(board.cells().iter().copied()), |_| true);
    assert_eq!([reachable("2x2"), reachable("2x3")], [662, 85_844]);
}

#[test]
fn positions_up_to_symmetry() {
    for (shape, goal, expected) in [
        ("2", 5, 57),
        ("3", 3, 1186),
        ("3", 4, 16_834),
        ("3", 5, 124_372),
        ("4", 3, 84_659),
    ] {
        assert_eq!(
            count(shape, key_up_to_symmetry, |board| board.top_exponent()
                < goal
                && !board.is_dead()),
            expected
        );
    }
}

/// Gives a position's value from the mean value after any slide.
type Rule<'a> = &'a dyn Fn(&Board, &mut dyn FnMut(&Board) -> f64) -> f64;

/// The mean value of a fresh game.
fn mean(shape: &str, rule: Rule) -> f64 {
    fn value(board: &Board, rule: Rule, known: &mut HashMap<u64, f64>) -> f64 {
        let key = key(board.cells().iter().copied());
        if let Some(&found) = known.get(&key) {
            return found;
        }
        let found = rule(board, &mut |after| {
            spawns(after)
                .iter()
                .map(|(next, chance)| chance * value(next, rule, known))
                .sum()
        });
        known.insert(key, found);
        found
    }
    let mut known = HashMap::new();
    starts(size(shape))
        .iter()
        .map(|(board, chance)| chance * value(board, rule, &mut known))
        .sum()
}

#[test]
fn the_best_chance_of_32_on_2x2() {
    let chance = mean("2", &|board, onward| match board.top_exponent() {
        5 => 1.0,
        _ => Direction::ALL
            .iter()
            .filter_map(|&direction| board.after(direction))
            .map(|(after, _)| onward(&after))
            .fold(0.0, f64::max),
    });
    assert!((chance - 0.082_887_289_072).abs() < 1e-11, "{chance}");
}

#[test]
fn the_solver_plays_the_smallest_boards_perfectly() {
    for (shape, best) in [
        ("2x2", 66.964_149_457),
        ("2x3", 480.258_271_776),
        ("3x2", 480.258_271_776),
    ] {
        let solver = std::cell::RefCell::new(Solver::new());
        let score = mean(shape, &|board, onward| {
            let choice = solver
                .borrow_mut()
                .best_move(board, Odds::Classic, Budget::PLAY);
            choice
                .and_then(|direction| board.after(direction))
                .map_or(0.0, |(after, points)| points as f64 + onward(&after))
        });
        assert!((score - best).abs() < 1e-3, "{shape}: {score}");
    }
}
