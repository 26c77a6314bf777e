//! Checks the solver in corner blocks, against the exact chances in `tests/fixtures/block.tsv`.

use std::{io, path::PathBuf, sync::Arc};

use game2048_rules::engine::{Board, Direction, Game, Odds, Size};
use game2048_solver::{
    review::{BUDGET, Judgement, Worth},
    solver::{Budget, Solver},
};

use crate::{network_file, parallel, play::play_out};

const POSITIONS: &str = include_str!("../../../tests/fixtures/block.tsv");
/// The block's cells in the fixture, from its largest tile down,
const BLOCK: [usize; 6] = [0, 1, 2, 6, 5, 4];
/// and the orders that are tried. The exact chances are the same in all.
const ORDERS: [(&str, [usize; 6]); 3] = [
    ("along and back", BLOCK),
    ("row by row", [0, 1, 2, 4, 5, 6]),
    ("zigzag", [0, 4, 5, 1, 2, 6]),
];
/// A hint that gives up more than this share of the best chance is counted.
const POOR_HINT: f32 = 0.04;

#[derive(clap::Args)]
pub struct Options {
    /// A network file to use instead of the bundled one
    #[arg(long)]
    network: Option<PathBuf>,
    /// Try only one position in this many
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    every: u64,
    #[arg(long, default_value_t = 1_000_000)]
    first_seed: u64,
}

/// What came of one position.
struct Trial {
    best_chance: f32,
    made_top: bool,
    is_hint_poor: bool,
    is_best_faulted: bool,
    /// For each move that keeps the block, the share of the best chance that it gives up: by the
    /// solver, and exactly.
    losses: Vec<(f32, f32)>,
}

pub fn run(options: &Options, threads: usize) -> io::Result<()> {
    let network = Arc::new(network_file::read(options.network.as_deref())?);
    let rows: Vec<&str> = POSITIONS
        .lines()
        .skip(1)
        .step_by(options.every as usize)
        .collect();
    for (name, order) in ORDERS {
        let solver = || Solver::with_network(network.clone());
        let trials = parallel::map(rows.len() as u64, threads, solver, |solver, index| {
            let (board, chances) = position(rows[index as usize], order, index % 8);
            try_out(solver, board, chances, options.first_seed + index)
        });
        let count = |test: fn(&&Trial) -> bool| trials.iter().filter(test).count();
        println!(
            "{name}, {} positions: {} made the next top tile, where the table makes its goal in {:.0}; {} poor hints; {} best moves graded a mistake or worse",
            trials.len(),
            count(|trial| trial.made_top),
            trials.iter().map(|trial| trial.best_chance).sum::<f32>(),
            count(|trial| trial.is_hint_poor),
            count(|trial| trial.is_best_faulted),
        );
        print_calibration(&trials);
    }
    Ok(())
}

fn print_calibration(trials: &[Trial]) {
    let bands = [0.0, 0.01, 0.04, 0.1, 0.25, 0.5, 1.01]
        .windows(2)
        .map(|band| {
            let losses = trials.iter().flat_map(|trial| &trial.losses);
            let within: Vec<_> = losses
                .filter(|loss| (band[0]..band[1]).contains(&loss.0))
                .collect();
            let mean = |of: fn(&&(f32, f32)) -> f32| {
                100.0 * within.iter().map(of).sum::<f32>() / within.len() as f32
            };
            format!(
                "{:.1} against {:.1} ({})",
                mean(|loss| loss.0),
                mean(|loss| loss.1),
                within.len()
            )
        });
    let bands: Vec<String> = bands.collect();
    println!(
        "  % of the chance given up, by the solver against the table: {}",
        bands.join(", ")
    );
}

/// A row of the fixture with its block in another order, seen in one of the eight orientations.
fn position(row: &str, order: [usize; 6], orientation: u64) -> (Board, [f32; 4]) {
    let fields: Vec<&str> = row.split('\t').collect();
    let given = Board::parse(Size::CLASSIC, fields[0]).expect("the fixture holds boards");
    let mut cells = given.cells().to_vec();
    for (from, to) in BLOCK.into_iter().zip(order) {
        cells[to] = given.cells()[from];
    }
    // The fields are the chances of up, down, left and right.
    let mut chances =
        [1, 2, 3, 4].map(|field| fields[field].parse().expect("the fixture holds chances"));
    let mut turn = |source: fn(usize) -> usize, moves: [usize; 4]| {
        cells = (0..16).map(|cell| cells[source(cell)]).collect();
        chances = moves.map(|from| chances[from]);
    };
    if orientation & 1 != 0 {
        turn(|cell| cell ^ 3, [0, 1, 3, 2]);
    }
    if orientation & 2 != 0 {
        turn(|cell| cell ^ 12, [1, 0, 2, 3]);
    }
    if orientation & 4 != 0 {
        turn(|cell| cell % 4 * 4 + cell / 4, [2, 3, 0, 1]);
    }
    (
        Board::from_cells(Size::CLASSIC, &cells).expect("it has the same tiles"),
        chances,
    )
}

fn try_out(solver: &mut Solver, board: Board, chances: [f32; 4], seed: u64) -> Trial {
    let (odds, chance) = (Odds::Classic, |direction: Direction| {
        chances[direction as usize]
    });
    let best = Direction::ALL
        .into_iter()
        .max_by(|&one, &other| chance(one).total_cmp(&chance(other)));
    let best = best.expect("there are four moves");
    let hint = solver.rate(&board, odds, Budget::HINT).best();
    let ratings = solver.rate(&board, odds, BUDGET);
    let judge = |direction| Judgement::from_ratings(&board, odds, &ratings, direction);
    let loss = |direction| match judge(direction)?.worth {
        Worth::ToSolver {
            played, best: most, ..
        } if chance(direction) > 0.0 => Some((
            (1.0 - played / most).max(0.0),
            1.0 - chance(direction) / chance(best),
        )),
        _ => None,
    };
    let has_made_top = |game: &Game| game.board().top_exponent() > board.top_exponent();
    let game = play_out(
        solver,
        Game::from_board(board, odds, seed),
        Budget::PLAY,
        has_made_top,
    );
    Trial {
        best_chance: chance(best),
        made_top: has_made_top(&game),
        is_hint_poor: hint.is_none_or(|hint| chance(hint) < (1.0 - POOR_HINT) * chance(best)),
        is_best_faulted: judge(best).is_none_or(|judgement| judgement.grade.is_serious()),
        losses: Direction::ALL.into_iter().filter_map(loss).collect(),
    }
}
