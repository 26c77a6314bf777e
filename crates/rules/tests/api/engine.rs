use game2048_rules::engine::{
    Board,
    Direction::{self, *},
    Error, Game, Odds, Origin, Size, collapse, tile_value,
};
use rand::{RngExt, SeedableRng};

use super::{Random, grid, random_game, size};

#[test]
fn every_slide_matches_the_original_game() {
    let cases: Vec<&str> = include_str!("../../../../tests/fixtures/slides.tsv")
        .lines()
        .skip(1)
        .collect();
    assert_eq!(cases.len(), 1200);
    for case in cases {
        let [shape, before, direction, after, points, destinations, dead] =
            case.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{case}")
        };
        let board = Board::parse(size(shape), before).unwrap();
        let direction = Direction::ALL
            .into_iter()
            .find(|known| known.name() == direction)
            .unwrap();
        let slide = board.slide(direction);
        let mut ends = vec![None; board.cells().len()];
        for (cell, origin) in slide.trace().iter().enumerate() {
            match *origin {
                Origin::Empty => {}
                Origin::Single(from) => ends[usize::from(from)] = Some(cell),
                Origin::Merged(first, second) => [first, second]
                    .into_iter()
                    .for_each(|from| ends[usize::from(from)] = Some(cell)),
            }
        }
        let ends: Vec<String> = ends.iter().flatten().map(usize::to_string).collect();
        assert_eq!(
            [
                slide.board().to_string(),
                slide.points().to_string(),
                ends.join(",")
            ],
            [after, points, destinations],
            "{case}"
        );
        assert_eq!(
            board.after(direction),
            (before != after).then(|| (*slide.board(), slide.points())),
            "{case}"
        );
        assert_eq!(board.is_dead(), dead == "yes", "{case}");
    }
}

#[test]
fn no_tile_merges_twice() {
    for (before, after, points) in [
        ("2 2 2 2", "4 4 . .", 8),
        ("2 2 4 .", "4 4 . .", 4),
        ("8 8 16 .", "16 16 . .", 16),
    ] {
        assert_eq!(
            grid(&[before, ". . . ."]).after(Left),
            Some((grid(&[after, ". . . ."]), points))
        );
    }
    assert_eq!(
        collapse(&[1, 0, 1, 1]).trace(),
        [
            Origin::Merged(0, 2),
            Origin::Single(3),
            Origin::Empty,
            Origin::Empty
        ]
    );
}

#[test]
fn the_pair_nearest_the_edge_merges() {
    let after = |rows, direction| grid(rows).after(direction).unwrap().0;
    assert_eq!(
        after(&[". 4 4 4", ". . . ."], Right),
        grid(&[". . 4 8", ". . . ."])
    );
    assert_eq!(
        after(&["4 4 4 .", ". . . ."], Left),
        grid(&["8 4 . .", ". . . ."])
    );
    assert_eq!(
        after(&[". .", "4 .", "4 .", "4 ."], Down),
        grid(&[". .", ". .", "4 .", "8 ."])
    );
    assert_eq!(
        after(&["4 .", "4 .", "4 .", ". ."], Up),
        grid(&["8 .", "4 .", ". .", ". ."])
    );
}

#[test]
fn big_tiles_are_nothing_special() {
    let slid = grid(&["32768 32768", "131072 131072"]).after(Left);
    assert_eq!(slid, Some((grid(&["65536 .", "262144 ."]), 327_680)));
    assert_eq!(
        grid(&["17179869184 17179869184", ". ."])
            .slide(Left)
            .points(),
        1 << 35
    );
}

#[test]
fn an_idle_move_changes_nothing_and_draws_no_number() {
    let mut game = Game::from_board(grid(&["2 4", ". ."]), Odds::Classic, 1);
    let before = game.clone();
    assert_eq!((game.play(Up), game.play(Left)), (None, None));
    assert_eq!(game, before);
}

#[test]
fn a_pair_in_the_last_row_or_column_keeps_the_game_alive() {
    let is_over = |rows| Game::from_board(grid(rows), Odds::Classic, 1).is_over();
    assert!(!is_over(&["2 4 2", "4 2 4", "2 8 8"]));
    assert!(!is_over(&["2 4 2", "4 2 8", "2 4 8"]));
    assert!(is_over(&["2 4 2", "4 2 4", "2 4 2"]));
}

#[test]
fn sizes_and_boards_are_checked() {
    assert_eq!(
        ("5".parse(), "3x16".parse()),
        (Size::new(5, 5), Size::new(3, 16))
    );
    for text in ["1", "17x4", "99999999999999999999999"] {
        assert_eq!(text.parse::<Size>(), Err(Error::SizeRange));
    }
    assert_eq!("4x".parse::<Size>(), Err(Error::SizeSyntax));
    assert_eq!(
        Board::parse(size("2"), "111"),
        Err(Error::CellCount {
            size: size("2"),
            found: 3
        })
    );
    assert_eq!(
        Board::from_cells(size("2"), &[255; 4]),
        Err(Error::TilesTooLarge)
    );
}

#[test]
fn the_score_follows_from_the_tiles_and_the_fours() {
    for (seed, shape) in (0..).zip(["2x2", "2x7", "3x3", "4x4", "5x3", "8x8", "16x16"].repeat(6)) {
        let record = random_game(shape, seed, 800);
        let (start, end) = (*record.game_at(0).board(), record.board());
        let spawned: Vec<u8> = start
            .cells()
            .iter()
            .copied()
            .chain(record.steps().map(|step| step.spawn.exponent))
            .collect();
        assert_eq!(
            end.tile_sum(),
            spawned
                .iter()
                .map(|&exponent| tile_value(exponent))
                .sum::<u64>()
        );
        let built: u64 = end
            .cells()
            .iter()
            .map(|&exponent| u64::from(exponent.saturating_sub(1)) * tile_value(exponent))
            .sum();
        assert_eq!(
            record.score(),
            built - 4 * spawned.iter().filter(|&&exponent| exponent == 2).count() as u64
        );
    }
}

#[test]
fn the_four_directions_are_one_rule_turned() {
    let turned = |board: &Board| {
        let (rows, cols) = (board.size().rows(), board.size().cols());
        let cells: Vec<u8> = (0..rows * cols)
            .map(|cell| board.cells()[(rows - 1 - cell % rows) * cols + cell / rows])
            .collect();
        Board::from_cells(Size::new(cols, rows).unwrap(), &cells).unwrap()
    };
    let mut random = Random::seed_from_u64(1);
    for _ in 0..500 {
        let shape = Size::new(random.random_range(2..=16), random.random_range(2..=16)).unwrap();
        let cells: Vec<u8> = (0..shape.cells())
            .map(|_| random.random_range(0..4))
            .collect();
        let board = Board::from_cells(shape, &cells).unwrap();
        for (direction, clockwise) in [(Left, Up), (Up, Right), (Right, Down), (Down, Left)] {
            assert_eq!(
                turned(&board).after(clockwise),
                board
                    .after(direction)
                    .map(|(after, points)| (turned(&after), points))
            );
        }
    }
}

#[test]
fn spawns_keep_their_odds_and_favour_no_cell() {
    const GAMES: u64 = 20_000;
    for (odds, chance) in [(Odds::Classic, 0.1), (Odds::Rare, 1.0 / 64.0)] {
        let (mut fours, mut hits) = (0, [0; 16]);
        for seed in 0..GAMES {
            for (cell, &exponent) in Game::new(Size::CLASSIC, odds, seed)
                .board()
                .cells()
                .iter()
                .enumerate()
            {
                fours += u32::from(exponent == 2);
                hits[cell] += u32::from(exponent > 0);
            }
        }
        let is_near =
            |count: u32, expected: f64| (f64::from(count) - expected).abs() < 4.0 * expected.sqrt();
        assert_eq!(hits.iter().sum::<u32>(), 2 * GAMES as u32);
        assert!(is_near(fours, 2.0 * GAMES as f64 * chance), "{fours} fours");
        assert!(
            hits.iter().all(|&count| is_near(count, GAMES as f64 / 8.0)),
            "{hits:?}"
        );
    }
}

#[test]
fn random_play_scores_what_is_published() {
    let mean = (0..4000)
        .map(|seed| random_game("4", seed, usize::MAX).score())
        .sum::<u64>() as f64
        / 4000.0;
    assert!(
        (mean - 1095.8).abs() < 4.0 * 535.0 / 4000_f64.sqrt(),
        "{mean}"
    );
}
