//! Tunes the heuristic by a simple evolution strategy: try random variations of the weights, and
//! move toward the best quarter.

use std::io;

use game2048_rules::engine::{Game, Odds, Size};
use game2048_solver::solver::{Budget, Solver, heuristic::Weights};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{optimum::Optimum, parallel, play::play_out};

const VARIATIONS: usize = 24;
/// How far each weight's logarithm strays. The power is touchier than the others.
const SPREADS: [f32; 8] = [0.9, 0.9, 0.6, 0.9, 0.9, 0.9, 0.5, 0.15];

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value = "3x3")]
    size: Size,
    #[arg(long, default_value_t = 20)]
    generations: u64,
    /// Games for each variation
    #[arg(long, default_value_t = 40)]
    games: u64,
    #[arg(long, default_value_t = 1000)]
    nodes: u32,
}

pub fn run(options: &Options, threads: usize) -> io::Result<()> {
    let Weights {
        tile,
        mass,
        disorder,
        roughness,
        mismatch,
        inland,
        inner_line,
        power,
    } = Weights::for_size(options.size);
    let mut centre = [
        tile, mass, disorder, roughness, mismatch, inland, inner_line, power,
    ]
    .map(f32::ln);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let optimum = (options.size == Optimum::size()).then(Optimum::solve);
    for generation in 0..options.generations {
        let mut vary =
            |index: usize| centre[index] + SPREADS[index] * random.random_range(-1.0..1.0);
        let variations: Vec<[f32; 8]> = (0..VARIATIONS)
            .map(|_| std::array::from_fn(&mut vary))
            .collect();
        let scores = parallel::map(VARIATIONS as u64, threads, Solver::new, |solver, index| {
            solver.try_weights(
                options.size,
                Odds::Classic,
                weights(variations[index as usize]),
            );
            let budget = Budget::nodes(options.nodes);
            let score = |seed: u64| match &optimum {
                Some(optimum) => optimum.steady_score(solver, seed, budget) as i64,
                None => play_out(
                    solver,
                    Game::new(options.size, Odds::Classic, seed),
                    budget,
                    Game::is_over,
                )
                .score() as i64,
            };
            (generation * options.games..(generation + 1) * options.games)
                .map(score)
                .sum::<i64>()
        });
        let mut ranked: Vec<_> = scores.iter().zip(&variations).collect();
        ranked.sort_by_key(|(score, _)| std::cmp::Reverse(**score));
        let best = &ranked[..VARIATIONS / 4];
        centre = std::array::from_fn(|index| {
            best.iter().map(|(_, logs)| logs[index]).sum::<f32>() / best.len() as f32
        });
        let mean = scores.iter().sum::<i64>() / (VARIATIONS as i64 * options.games as i64).max(1);
        println!("mean {mean}, next {:.4?}", weights(centre));
    }
    Ok(())
}

fn weights(logarithms: [f32; 8]) -> Weights {
    let [
        tile,
        mass,
        disorder,
        roughness,
        mismatch,
        inland,
        inner_line,
        power,
    ] = logarithms.map(f32::exp);
    Weights {
        tile,
        mass,
        disorder,
        roughness,
        mismatch,
        inland,
        inner_line,
        power,
    }
}
