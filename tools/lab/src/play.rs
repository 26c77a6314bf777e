//! Benchmark games.

use std::{collections::BTreeMap, io, path::PathBuf, sync::Arc};

use cpu_time::ThreadTime;
use game2048_rules::engine::{Board, Game, Odds, Size, tile_value};
use game2048_solver::solver::{Budget, Solver};
use serde::Serialize;

use super::{network_file, optimum::Optimum, parallel, statistics::Estimate};

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value = "4x4")]
    size: Size,
    #[arg(long, default_value = "classic")]
    odds: Odds,
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Tuning uses seeds below a million
    #[arg(long, default_value_t = 1_000_000)]
    first_seed: u64,
    /// Nodes a move [default: autoplay's budget]
    #[arg(long)]
    nodes: Option<u32>,
    /// End each game at this tile; games on large boards would otherwise run for days
    #[arg(long)]
    until: Option<u64>,
    /// End each game after this many moves
    #[arg(long)]
    max_moves: Option<usize>,
    /// Start each game from this position, such as "edcb 000a 0000 0001", to measure one stage
    #[arg(long)]
    start: Option<String>,
    /// A network file to use instead of the bundled one
    #[arg(long)]
    network: Option<PathBuf>,
    /// Use no network
    #[arg(long, conflicts_with = "network")]
    heuristic: bool,
    /// On classic 3x3, solve the game first, and also give the mean score with the luck taken out
    #[arg(long, conflicts_with = "start")]
    steady: bool,
    /// Also print each game's seed, score and last position
    #[arg(long, conflicts_with = "json")]
    list: bool,
    /// Print JSON rather than a table
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    size: String,
    odds: &'static str,
    games: u64,
    score: Estimate,
    steady_score: Option<Estimate>,
    /// The CPU time of a move.
    milliseconds_a_move: f64,
    /// The share of games that were still going when they were ended.
    survived: f64,
    /// The share of games that reached each tile.
    reached: BTreeMap<u64, f64>,
}

pub fn play_out(
    solver: &mut Solver,
    mut game: Game,
    budget: Budget,
    is_done: impl Fn(&Game) -> bool,
) -> Game {
    while !is_done(&game) {
        let Some(direction) = solver.best_move(game.board(), game.odds(), budget) else {
            break;
        };
        game.play(direction);
    }
    game
}

pub fn run(options: &Options, threads: usize) -> io::Result<()> {
    let network = Arc::new(network_file::read(options.network.as_deref())?);
    let solver = || {
        if options.heuristic {
            Solver::new()
        } else {
            Solver::with_network(network.clone())
        }
    };
    let budget = options.nodes.map_or(Budget::PLAY, Budget::nodes);
    if options.steady && (options.size, options.odds) != (Optimum::size(), Odds::Classic) {
        return Err(io::Error::other(
            "--steady needs --size 3x3 and classic odds",
        ));
    }
    let steady_score = options.steady.then(Optimum::solve).map(|optimum| {
        let score = |solver: &mut Solver, index| {
            optimum.steady_score(solver, options.first_seed.wrapping_add(index), budget)
        };
        parallel::map(options.games, threads, solver, score)
            .into_iter()
            .collect()
    });
    let start = options
        .start
        .as_ref()
        .map(|text| Board::parse(options.size, text));
    let start = start.transpose().map_err(io::Error::other)?;
    let is_done = |game: &Game| {
        let top = tile_value(game.board().top_exponent());
        options.until.is_some_and(|until| top >= until)
            || options.max_moves.is_some_and(|most| game.moves() >= most)
    };
    let games = parallel::map(options.games, threads, solver, |solver, index| {
        let seed = options.first_seed.wrapping_add(index);
        let game = match start {
            Some(board) => Game::from_board(board, options.odds, seed),
            None => Game::new(options.size, options.odds, seed),
        };
        let started = ThreadTime::now();
        let game = play_out(solver, game, budget, is_done);
        if options.list {
            println!("{seed} {} {:?}", game.score(), game.board());
        }
        (game, started.elapsed().as_secs_f64())
    });
    let tops: Vec<u64> = games
        .iter()
        .map(|(game, _)| tile_value(game.board().top_exponent()))
        .collect();
    let share =
        |tile: u64| tops.iter().filter(|&&top| top >= tile).count() as f64 / tops.len() as f64;
    let moves: usize = games.iter().map(|(game, _)| game.moves()).sum();
    let report = Report {
        size: options.size.to_string(),
        odds: options.odds.name(),
        games: options.games,
        score: games.iter().map(|(game, _)| game.score() as f64).collect(),
        steady_score,
        milliseconds_a_move: 1e3 * games.iter().map(|game| game.1).sum::<f64>()
            / moves.max(1) as f64,
        survived: games.iter().filter(|(game, _)| !game.is_over()).count() as f64
            / games.len() as f64,
        reached: tops.iter().map(|&tile| (tile, share(tile))).collect(),
    };
    if options.json {
        println!("{}", serde_json::to_string_pretty(&report)?);
    } else {
        println!("{} games, {} {}", report.games, report.size, report.odds);
        println!("mean score    {}", report.score);
        report
            .steady_score
            .iter()
            .for_each(|score| println!("without luck  {score}"));
        if report.survived > 0.0 {
            println!("survived      {:.1}%", 100.0 * report.survived);
        }
        println!("ms a move     {:.3}", report.milliseconds_a_move);
        report
            .reached
            .iter()
            .for_each(|(tile, share)| println!("reached {tile:<6}{:.1}%", 100.0 * share));
    }
    Ok(())
}
