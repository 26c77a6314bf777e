//! The tables against a plain recursion over the engine's boards, and against play.

use std::collections::{HashMap, HashSet};

use game2048_rules::engine::{Board, Direction, Odds, Size, Spawn};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use strum::VariantArray;

use super::{
    Builder,
    Drill::{self, CornerBlock, NineCells, TwoByFour, TwoRows},
    Exercise, Lookup, PerfectChances, Tables, best_move,
    exercise::Orientation,
};

fn exercise(drill: Drill, goal: u8) -> Exercise {
    Exercise { drill, goal }
}

/// Rows are parted by spaces.
fn board(text: &str) -> Board {
    let rows: Vec<&str> = text.split(' ').collect();
    Board::parse(Size::new(rows.len(), rows[0].len()).unwrap(), text).unwrap()
}

fn wait<T>(mut ask: impl FnMut() -> Lookup<T>) -> T {
    loop {
        match ask() {
            Lookup::Found(found) => return found,
            Lookup::Building { .. } => {}
            Lookup::NoTable => panic!("no table applies"),
        }
    }
}

fn solve(exercise: Exercise, board: &Board) -> PerfectChances {
    let mut tables = Tables::default();
    wait(|| tables.chances(exercise, board))
}

fn built_from_start(exercise: Exercise) -> Builder {
    let mut builder = Builder::new(exercise);
    builder.cover(&exercise.start().unwrap());
    while !builder.is_done() {
        builder.work();
    }
    builder
}

/// Knows only the engine: no packing, symmetry or layers.
struct PlainSolver {
    goal: u8,
    known: HashMap<Board, f64>,
}

impl PlainSolver {
    fn chance(&mut self, board: &Board, direction: Direction) -> Option<f64> {
        let (after, _) = board.after(direction)?;
        let big_tiles = |board: &Board| -> Vec<(usize, u8)> {
            let tiles = board.cells().iter().copied().enumerate();
            tiles.filter(|&(_, tile)| tile >= self.goal).collect()
        };
        let (were, are) = (big_tiles(board), big_tiles(&after));
        Some(if !were.iter().all(|tile| are.contains(tile)) {
            0.0
        } else if are.len() > were.len() {
            1.0
        } else {
            self.after_slide(&after)
        })
    }

    fn after_slide(&mut self, after: &Board) -> f64 {
        if let Some(&chance) = self.known.get(after) {
            return chance;
        }
        let mut sum = 0.0;
        for cell in after.empty_cells().map(|cell| cell as u8) {
            for (exponent, likelihood) in [(1, 0.9), (2, 0.1)] {
                let board = after.with_spawn(Spawn { cell, exponent }).unwrap();
                let chances = Direction::ALL.map(|direction| self.chance(&board, direction));
                sum += likelihood * chances.into_iter().flatten().fold(0.0, f64::max);
            }
        }
        let chance = sum / after.empty_cells().count() as f64;
        self.known.insert(*after, chance);
        chance
    }
}

const LATE_POSITIONS: [(Drill, u8, &str); 8] = [
    (CornerBlock, 7, "dcb5 89a4 7653 0120"),
    (CornerBlock, 8, "edc4 9ab5 8763 1120"),
    (TwoRows, 6, "dcba 6789 5431 1020"),
    (TwoRows, 8, "hgfe 9abc 5673 1240"),
    (NineCells, 6, "dcba 5789 4312 0010"),
    (NineCells, 8, "edcb 789a 6541 2130"),
    (TwoByFour, 7, "6540 1231"),
    (TwoByFour, 9, "8765 1234"),
];

#[test]
fn chances_are_a_plain_solvers() {
    for (drill, goal, text) in LATE_POSITIONS {
        let (board, known) = (board(text), HashMap::new());
        let mut plain = PlainSolver { goal, known };
        let mut tables = Tables::default();
        let mut check = |board: &Board, plain: &mut PlainSolver| {
            let chances = wait(|| tables.chances(exercise(drill, goal), board));
            for direction in Direction::ALL {
                let expected = plain.chance(board, direction);
                let found = chances[direction as usize].map(f64::from);
                assert_eq!(found.is_some(), expected.is_some(), "{board:?} {direction}");
                let error = found.unwrap_or(0.0) - expected.unwrap_or(0.0);
                assert!(error.abs() < 1e-6, "{board:?} {direction}: {error}");
            }
        };
        check(&board, &mut plain);
        // The later positions have every kind of move: blocked, shifting, losing and winning.
        let mut later: Vec<Board> = plain.known.keys().copied().collect();
        later.sort_by(|first, second| first.cells().cmp(second.cells()));
        for after in later.iter().step_by(later.len() / 200 + 1) {
            let cell = after.empty_cells().next().unwrap() as u8;
            check(
                &after.with_spawn(Spawn { cell, exponent: 1 }).unwrap(),
                &mut plain,
            );
        }
    }
}

#[test]
fn every_orientation_has_the_same_chances_for_the_same_moves() {
    for (drill, goal, text) in LATE_POSITIONS {
        let (exercise, board) = (exercise(drill, goal), board(text));
        let chances = solve(exercise, &board);
        let sizes = [drill.size(), Size::new(4, 2).unwrap()];
        let mut seen = HashSet::new();
        for orientation in Orientation::all() {
            let view = |board: &Board| sizes.iter().find_map(|&size| orientation.view(board, size));
            let turned = view(&board).unwrap();
            let turned_chances = solve(exercise, &turned);
            for direction in Direction::ALL {
                let after = board.after(direction).and_then(|(after, _)| view(&after));
                let is_same =
                    |&other: &Direction| turned.after(other).map(|slide| slide.0) == after;
                let same = Direction::ALL.into_iter().find(is_same).unwrap();
                assert_eq!(turned_chances[same as usize], chances[direction as usize]);
            }
            seen.insert(turned);
        }
        assert_eq!(seen.len(), 8);
    }
}

#[test]
fn an_answer_does_not_depend_on_what_was_asked_before() {
    let (exercise, mut tables) = (exercise(TwoRows, 6), Tables::default());
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..12 {
        let free_row = |_| {
            (0..4)
                .map(|_| random.random_range(0..6).to_string())
                .collect()
        };
        let rows: [String; 2] = std::array::from_fn(free_row);
        let board = board(&format!("dcba 6789 {}", rows.join(" ")));
        assert_eq!(
            wait(|| tables.chances(exercise, &board)),
            solve(exercise, &board)
        );
    }
}

#[test]
fn chances_in_a_block_are_those_of_an_outside_program() {
    let (mut tables, mut checked) = (Tables::default(), 0);
    for line in include_str!("../../../../tests/fixtures/block.tsv")
        .lines()
        .skip(1)
    {
        let fields: Vec<&str> = line.split('\t').collect();
        let board = Board::parse(Size::CLASSIC, fields[0]).unwrap();
        // The last 128 is under way in these, which keeps the table small.
        if fields[0].starts_with("edc") && board.tile_sum() > 32_768 - 50 {
            let chances = wait(|| tables.chances(exercise(CornerBlock, 8), &board));
            for (chance, expected) in chances.iter().zip(&fields[1..]) {
                let error = chance.unwrap_or(-1.0) - expected.parse::<f32>().unwrap();
                assert!(error.abs() < 1e-5, "{line}: {chances:?}");
            }
            checked += 1;
        }
    }
    assert!(checked > 20, "{checked}");
}

#[test]
fn the_best_moves_win_as_often_as_the_table_says() {
    const GAMES: u64 = 400;
    for exercise in [
        exercise(TwoRows, 7),
        exercise(NineCells, 6),
        exercise(CornerBlock, 7),
        exercise(TwoByFour, 8),
    ] {
        let builder = built_from_start(exercise);
        let (table, start) = (builder.table(), exercise.start().unwrap());
        let (_, chance) = table.chances(&start).and_then(best_move).unwrap();
        let is_won =
            |&seed: &u64| exercise.is_reached(table.perfect_game(start, seed).last().unwrap());
        let share = (0..GAMES).filter(is_won).count() as f32 / GAMES as f32;
        let standard_error = (chance * (1.0 - chance) / GAMES as f32).sqrt();
        assert!(
            (share - chance).abs() < 3.0 * standard_error,
            "{exercise:?}: {share} for {chance}"
        );
    }
}

#[test]
fn deals_differ_and_are_neither_hopeless_nor_certain() {
    let mut tables = Tables::default();
    for &drill in Drill::VARIANTS {
        // The larger tables of nine cells would take most of the suite's time.
        let goals = if matches!(drill, NineCells | CornerBlock) {
            &drill.goals()[..1]
        } else {
            drill.goals()
        };
        for exercise in goals.iter().map(|&goal| exercise(drill, goal)) {
            let deals: HashSet<Board> = (0..20)
                .map(|seed| wait(|| tables.deal(exercise, seed)))
                .collect();
            assert!(deals.len() > 15, "{exercise:?}: {deals:?}");
            for deal in deals {
                let (_, chance) = best_move(wait(|| tables.chances(exercise, &deal))).unwrap();
                assert!((0.02..=0.95).contains(&chance), "{deal:?}: {chance}");
            }
        }
    }
}

#[test]
fn progress_rises_in_many_steps() {
    let (exercise, mut tables) = (exercise(TwoRows, 8), Tables::default());
    let mut percents = Vec::new();
    while let Lookup::Building { percent } = tables.deal(exercise, 0) {
        percents.push(percent);
    }
    assert!(percents.is_sorted(), "{percents:?}");
    percents.dedup();
    assert!(percents.len() > 20, "{percents:?}");
}

#[test]
fn the_exercise_that_fits_a_position_is_found() {
    let cases = [
        ("edcb 189a 0000 0001", Some((NineCells, 8))),
        ("edcb 679a 0000 0001", Some((NineCells, 7))),
        ("1000 0000 a981 bcde", Some((NineCells, 8))),
        ("edc1 9ab0 8000 0001", Some((CornerBlock, 8))),
        ("edc1 9ab0 0800 0001", None),
        ("1000 0008 1b9a 2cde", Some((CornerBlock, 8))),
        ("fedc 89ab 7000 0001", Some((TwoRows, 8))),
        ("6540 1231", Some((TwoByFour, 7))),
        ("81 00 00 00", Some((TwoByFour, 9))),
        // Locked tiles that could merge, across and down.
        ("edcb 199a 0000 0001", None),
        ("edcb 189b 0000 0001", None),
        // A gap among the locked tiles, a large tile astray, and locked tiles that are too small.
        ("edcb 819a 0000 0001", None),
        ("edcb 189a 0000 0009", None),
        ("edcb 159a 0000 0001", None),
        ("9000 0001", None),
        ("0000 0000", None),
        ("100 000 001", None),
    ];
    for (text, expected) in cases {
        let found = Exercise::applying_to(&board(text), Odds::Classic);
        assert_eq!(
            found,
            expected.map(|(drill, goal)| exercise(drill, goal)),
            "{text}"
        );
    }
}

#[test]
fn no_exercise_applies_with_rare_odds() {
    assert_eq!(Exercise::applying_to(&board("6540 1231"), Odds::Rare), None);
}

#[test]
fn a_locked_tile_of_the_goals_size_is_not_the_goal() {
    assert!(!exercise(NineCells, 8).is_reached(&board("edcb 789a 7000 0001")));
    assert!(exercise(NineCells, 8).is_reached(&board("edcb 889a 0000 0001")));
}

#[test]
fn there_is_no_table_for_a_goal_that_is_not_offered() {
    let (exercise, mut tables) = (exercise(TwoByFour, 200), Tables::default());
    assert_eq!(tables.deal(exercise, 0), Lookup::NoTable);
    assert_eq!(
        tables.chances(exercise, &board("1000 0001")),
        Lookup::NoTable
    );
}
