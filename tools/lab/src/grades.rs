//! Checks that the review's grades mean something.

use std::{io, sync::Arc};

use clap::builder::RangedU64ValueParser;
use game2048_rules::{
    engine::{Direction, Odds, Size},
    record::{Record, Start},
};
use game2048_solver::{
    review::{Grade, Reviewer, Story},
    solver::{Budget, Network, Solver},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{parallel, planting, statistics::Estimate};

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value = "4x4")]
    size: Size,
    /// Games for each player
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Games with a planted mistake (4x4 only)
    #[arg(long, default_value_t = 200)]
    planted: u64,
    /// A game that lasts is reviewed up to this move
    #[arg(long, default_value_t = 3000, value_parser = RangedU64ValueParser::<usize>::new().range(planting::FEWEST_MOVES..))]
    max_moves: usize,
    /// Tuning uses seeds below a million
    #[arg(long, default_value_t = 1_000_000)]
    first_seed: u64,
}

#[derive(Clone, Copy, Debug)]
enum Player {
    Random,
    /// Left or down while it can, then right, then up.
    Corner,
    /// The heuristic, about two moves deep.
    Shallow,
    Solver,
}

struct Reviewed {
    score: u64,
    moves: usize,
    story: Story,
}

pub fn run(options: &Options, threads: usize) -> io::Result<()> {
    let network = Arc::new(Network::bundled());
    let solvers = || (Solver::with_network(network.clone()), Solver::new());
    println!(
        "player   mean score  accuracy     mistakes in 100 moves  blunders in 100  luck in 100 moves"
    );
    for player in [
        Player::Random,
        Player::Corner,
        Player::Shallow,
        Player::Solver,
    ] {
        let games = parallel::map(
            options.games,
            threads,
            solvers,
            |(solver, shallow), index| {
                let seed = options.first_seed.wrapping_add(index);
                let record = play(
                    player,
                    seed,
                    options,
                    if matches!(player, Player::Shallow) {
                        shallow
                    } else {
                        solver
                    },
                );
                Reviewed {
                    score: record.score(),
                    moves: record.len(),
                    story: review(record, solver),
                }
            },
        );
        let hundreds = games.iter().map(|game| game.moves).sum::<usize>() as f64 / 100.0;
        let rate = |grade| {
            games
                .iter()
                .map(|game| game.story.count(grade))
                .sum::<usize>() as f64
                / hundreds
        };
        let accuracy: Estimate = games
            .iter()
            .map(|game| f64::from(game.story.accuracy()))
            .collect();
        let luck: Estimate = games
            .iter()
            .map(|game| game.story.luck() * games.len() as f64 / hundreds)
            .collect();
        let score = games.iter().map(|game| game.score).sum::<u64>() / options.games;
        let (name, accuracy) = (format!("{player:?}"), format!("{accuracy:.1}"));
        println!(
            "{name:<9}{score:<12}{accuracy:<13}{:<23.2}{:<17.2}{luck:.2}",
            rate(Grade::Mistake),
            rate(Grade::Blunder)
        );
    }
    if options.size == Size::CLASSIC && options.planted > 0 {
        // The rollouts look only one move ahead, where the early network is too weak to tell a bad move.
        let large = Arc::new(Network::bundled().without_early());
        let solvers = || {
            (
                Solver::with_network(network.clone()),
                Solver::with_network(large.clone()),
            )
        };
        let found = parallel::map(
            options.planted,
            threads,
            solvers,
            |(solver, planter), index| {
                let (record, number) = planting::game(
                    options.first_seed.wrapping_add(index),
                    options.max_moves,
                    planter,
                );
                review(record, solver)
                    .costliest()
                    .iter()
                    .any(|verdict| verdict.number() == number)
            },
        );
        println!(
            "planted mistakes among the three costliest: {} of {}",
            found.iter().filter(|&&found| found).count(),
            found.len()
        );
    }
    Ok(())
}

fn play(player: Player, seed: u64, options: &Options, solver: &mut Solver) -> Record {
    let mut record = Record::new(Start::fresh(options.size, Odds::Classic, seed));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(!seed);
    while record.len() < options.max_moves && !record.board().is_dead() {
        let mut wishes = [
            Direction::Left,
            Direction::Down,
            Direction::Right,
            Direction::Up,
        ];
        match player {
            Player::Random => wishes.fill(Direction::ALL[random.random_range(0..4)]),
            Player::Corner => wishes.swap(0, random.random_range(0..2)),
            Player::Shallow | Player::Solver => {
                let budget = if matches!(player, Player::Solver) {
                    Budget::PLAY
                } else {
                    Budget::nodes(100)
                };
                wishes[0] = solver
                    .best_move(record.board(), Odds::Classic, budget)
                    .unwrap_or(wishes[0]);
            }
        }
        let _ = wishes
            .iter()
            .any(|&direction| record.push(direction).is_ok());
    }
    record
}

pub fn review(record: Record, solver: &mut Solver) -> Story {
    let (mut reviewer, mut story) = (Reviewer::new(record), Story::default());
    std::iter::from_fn(|| reviewer.next_verdict(solver)).for_each(|verdict| story.add(&verdict));
    story
}
