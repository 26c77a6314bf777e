//! Makes the early network by distillation: it learns the large network's values on the positions
//! of the early game, so the two share one scale, and the review's thresholds suit both.

use std::{cell::RefCell, fs, io, path::PathBuf};

use game2048_rules::engine::Size;
use game2048_solver::solver::{
    bitboard::{Bits, MoveTables, tile_sum},
    network::Parts,
    piece::EARLY_TILE_SUM,
    points::PointsNetwork,
    tuples::Patterns,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    pruned::{PrunedPoints, Pruning},
    trainable::TrainablePoints,
};
use crate::{
    about,
    network_file::{self, Part},
    progress,
    self_play::{Carelessness, SelfPlay},
};

/// A search from the last early position looks this much tile sum further.
const SEARCH_REACH: u64 = 64;
/// Careless games are short, so they must be most of the games to be half of the positions.
const CARELESS_GAMES: f64 = 0.85;

/// This pruning leaves about 0.5 MB, which a new visitor's first hint has to wait for.
const PRUNING: Pruning = Pruning {
    step: 128,
    min_visits: 100.0,
    min_gain: 1e9,
};

const REFIT_RATE: f32 = 0.3;
/// The review measures an error against the size of the game, so positions up to this tile sum matter most.
const PRECISE_TILE_SUM: f32 = 300.0;

#[derive(clap::Args)]
pub struct Options {
    /// The file whose large network of points teaches, and whose early network is replaced
    #[arg(long, default_value = "assets/network.bin")]
    network: PathBuf,
    #[arg(long, default_value_t = 3)]
    rounds: u32,
    /// Moves in a round; every slide from each is learnt
    #[arg(long, default_value_t = 15_000_000)]
    round_moves: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> io::Result<()> {
    let path = &options.network;
    let file = fs::read(path).map_err(about(path))?;
    let teacher = Parts::split(&file).and_then(|parts| PointsNetwork::unpack(parts.points));
    let teacher = teacher.map_err(io::Error::other).map_err(about(path))?;
    let mut player = SelfPlay {
        tables: &MoveTables::new(Size::CLASSIC),
        random: Xoshiro256PlusPlus::seed_from_u64(options.seed),
    };
    let taught = |after| teacher.points(Patterns::FourByFour, after);
    let opening = player.spawn(0);
    let mut student = TrainablePoints::level(Patterns::FourByFour, taught(opening));
    for _ in 0..options.rounds {
        play_round(options.round_moves, &mut player, |after, _| {
            student.learn(after, taught(after))
        });
        student.end_round();
    }
    // The weights that are kept then learn to make up for those that are not.
    let mut student = PrunedPoints::new(&student, &PRUNING);
    play_round(options.round_moves, &mut player, |after, share_done| {
        let importance = (PRECISE_TILE_SUM / tile_sum(after) as f32).min(1.0);
        student.learn(
            after,
            taught(after),
            REFIT_RATE * importance * (1.0 - share_done),
        )
    });
    network_file::replace(path, Part::Early(&student.pack()))
}

/// Plays games of this many moves in all, each until it is lost or no longer early. `learn` is given every slide and
/// the share of the round that is done, and returns the student's value. So the student plays, and learns the
/// positions that its own errors lead to.
fn play_round(moves: u64, player: &mut SelfPlay, learn: impl FnMut(Bits, f32) -> f32) {
    let (bar, learn) = (progress::bar(moves), RefCell::new(learn));
    while bar.position() < moves {
        let share_done = bar.position() as f32 / moves as f32;
        let is_careless = player.random.random_bool(CARELESS_GAMES);
        let carelessness = is_careless.then(|| Carelessness::draw(&mut player.random));
        let (mut after, mut made) = (player.spawn(0), 0);
        while tile_sum(after) < EARLY_TILE_SUM + SEARCH_REACH {
            let position = player.spawn(after);
            let Some(best) = player.best(position, |after| learn.borrow_mut()(after, share_done))
            else {
                break;
            };
            let careless =
                carelessness.and_then(|carelessness| player.careless_move(position, carelessness));
            after = careless.unwrap_or(best.after);
            made += 1;
        }
        bar.inc(made);
    }
    bar.finish_and_clear();
}
