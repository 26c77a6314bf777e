use std::sync::{Arc, LazyLock};

use game2048_rules::engine::{Board, Direction, Game, Odds, Size, Spawn};
use game2048_solver::solver::{Basis, Budget, Network, Piece, Solver};
use strum::VariantArray;

use super::{grid, random_game, size};

static NETWORK: LazyLock<Arc<Network>> = LazyLock::new(|| Arc::new(Network::bundled()));
const FILE: &[u8] = include_bytes!("../../../../assets/network.bin");

pub fn solvers() -> [Solver; 2] {
    [Solver::with_network(NETWORK.clone()), Solver::new()]
}

#[test]
fn the_network_is_small_and_checked() {
    let pieces = Piece::VARIANTS
        .iter()
        .map(|piece| piece.bundled_file().len());
    assert!(pieces.sum::<usize>() <= 6_530_000);
    let mut flipped = FILE.to_vec();
    flipped[FILE.len() - 1000] ^= 1;
    for file in [
        &flipped,
        &FILE[..FILE.len() / 2],
        &FILE[..FILE.len() - 1],
        &[FILE, &[0]].concat(),
        &FILE[1..],
        &[b"2048net\x03", &FILE[8..]].concat(),
        b"<html>",
        &[],
    ] {
        assert!(!Network::from_bytes(file).unwrap_err().is_out_of_memory());
    }
}

#[test]
fn it_reaches_2048_on_large_and_small_boards() {
    for (shape, index, nodes) in [
        ("4", 0, 2000),
        ("4", 1, 3000),
        ("5", 1, 1000),
        ("4x6", 1, 1000),
        ("8", 1, 1000),
    ] {
        let (solver, mut game) = (
            &mut solvers()[index],
            Game::new(size(shape), Odds::Classic, 1),
        );
        while !game.is_won() {
            game.play(
                solver
                    .best_move(game.board(), game.odds(), Budget::nodes(nodes))
                    .expect(shape),
            )
            .unwrap();
        }
    }
}

#[test]
fn an_answer_depends_only_on_its_question() {
    let board = *random_game("4", 1, 60).board();
    let [mut used, _] = solvers();
    used.rate(random_game("3", 2, 9).board(), Odds::Rare, Budget::PLAY);
    used.rate(random_game("4", 2, 59).board(), Odds::Classic, Budget::HINT);
    let ratings = used.rate(&board, Odds::Classic, Budget::PLAY);
    assert_eq!(
        (ratings, ratings.basis()),
        (
            solvers()[0].rate(&board, Odds::Classic, Budget::PLAY),
            Basis::Network
        )
    );
    assert_ne!(ratings, used.rate(&board, Odds::Rare, Budget::PLAY));
}

fn classic(text: &str) -> Board {
    Board::parse(Size::CLASSIC, text).unwrap()
}

#[test]
fn on_3x4_some_games_reach_4096() {
    let mut solver = Solver::new();
    let tops = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map(|seed| {
        let mut game = Game::new(size("3x4"), Odds::Classic, seed);
        while let Some(best) = solver.best_move(game.board(), Odds::Classic, Budget::nodes(500)) {
            game.play(best);
        }
        game.board().top_exponent()
    });
    let reached = |exponent| tops.iter().filter(|&&top| top >= exponent).count();
    assert!(reached(11) >= 10 && reached(12) >= 1, "{tops:?}");
}

/// In how many of 20 games the solver builds the last 256, and so frees the board.
fn finishes(start: &str) -> usize {
    let [mut solver, _] = solvers();
    let mut finish = |seed| {
        let mut game = Game::from_board(classic(start), Odds::Classic, seed);
        while game.score() < 30_000 {
            game.play(solver.best_move(game.board(), Odds::Classic, Budget::nodes(500))?);
        }
        Some(())
    };
    (0..20).filter_map(&mut finish).count()
}

#[test]
fn it_mostly_completes_32768_from_any_corner() {
    for start in [
        "edcb 189a 0000 0001",
        "10ab 009c 008d 001e",
        "edc1 9ab0 8000 0001",
    ] {
        assert!(finishes(start) >= 12, "{start}");
    }
}

#[test]
fn it_mostly_builds_the_256_in_the_column_beside_a_block() {
    let [mut solver, _] = solvers();
    let mut builds_beside = |seed| {
        let mut game = Game::from_board(classic("edc1 ba90 0000 0001"), Odds::Classic, seed);
        while !game.board().cells().contains(&8) {
            game.play(solver.best_move(game.board(), Odds::Classic, Budget::nodes(500))?);
        }
        (game.board().cells()[3] == 8).then_some(())
    };
    let games = (0..20).filter_map(&mut builds_beside).count();
    assert!(games >= 10, "{games}");
}

#[test]
fn it_plays_the_endgame_past_32768() {
    assert!(finishes("gdcb 189a 0000 0001") >= 12);
}

#[test]
fn an_endgame_answer_depends_only_on_its_question() {
    let [mut used, _] = solvers();
    let mut game = Game::from_board(classic("edca 1089 0000 0001"), Odds::Classic, 1);
    for _ in 0..30 {
        game.play(
            used.best_move(game.board(), Odds::Classic, Budget::PLAY)
                .unwrap(),
        );
    }
    assert_eq!(
        used.rate(game.board(), Odds::Classic, Budget::PLAY),
        solvers()[0].rate(game.board(), Odds::Classic, Budget::PLAY)
    );
}

#[test]
fn pulling_the_walls_off_their_edge_is_a_serious_error() {
    let [mut solver, _] = solvers();
    let ratings = solver.rate(&classic("edcb 359a 0123 0001"), Odds::Classic, Budget::PLAY);
    let pulled = ratings.value(Direction::Down).unwrap();
    assert!(
        pulled < 0.9 * ratings.value(ratings.best().unwrap()).unwrap(),
        "{ratings:?}"
    );
}

#[test]
fn huge_tiles_merge_when_nothing_else_can() {
    for tile in ["32768", "131072", "8589934592"] {
        let board = grid(&[
            &format!("{tile} {tile} 8 4"),
            "2 4 2 8",
            "4 2 4 2",
            "2 4 2 4",
        ]);
        for mut solver in solvers() {
            let ratings = solver.rate(&board, Odds::Classic, Budget::PLAY);
            assert_eq!(
                Direction::ALL.map(|direction| ratings.value(direction).is_some()),
                [false, false, true, true]
            );
        }
    }
    let unequal = grid(&["65536 32768 8 4", "2 4 2 8", "4 2 4 2", "2 4 2 4"]);
    assert_eq!(
        solvers().map(|mut solver| solver.best_move(&unequal, Odds::Classic, Budget::PLAY)),
        [None, None]
    );
}

/// Plain exhaustive search, with none of the solver's short cuts.
pub fn survival(after: &Board, turns: u32) -> f64 {
    let outcome = |cell: usize, exponent: u8| {
        let board = after
            .with_spawn(Spawn {
                cell: cell as u8,
                exponent,
            })
            .unwrap();
        let slides = Direction::ALL
            .into_iter()
            .filter_map(|direction| board.after(direction));
        slides
            .map(|(after, _)| {
                if turns > 1 {
                    survival(&after, turns - 1)
                } else {
                    1.0
                }
            })
            .fold(0.0, f64::max)
    };
    after
        .empty_cells()
        .map(|cell| 0.9 * outcome(cell, 1) + 0.1 * outcome(cell, 2))
        .sum::<f64>()
        / after.empty_cells().count() as f64
}

#[test]
fn in_a_tight_spot_the_hint_is_the_safe_move() {
    let mut spots = 0;
    for shape in ["4", "3", "3x5"] {
        let mut solvers = solvers();
        for record in (0..40).map(|seed| random_game(shape, seed, usize::MAX)) {
            for board in (1..5).map(|back| *record.game_at(record.len() - back).board()) {
                let chance = |direction| Some((survival(&board.after(direction)?.0, 3), direction));
                let mut chances: Vec<_> = Direction::ALL.into_iter().filter_map(chance).collect();
                chances.sort_by(|first, second| second.0.total_cmp(&first.0));
                if chances.len() > 1 && chances[0].0 - chances[1].0 >= 0.3 {
                    spots += 1;
                    for solver in &mut solvers {
                        assert_eq!(
                            solver
                                .rate(&board, Odds::Classic, Budget::nodes(2000))
                                .best(),
                            Some(chances[0].1),
                            "{board:?}"
                        );
                    }
                }
            }
        }
    }
    assert!(spots >= 30, "{spots}");
}
