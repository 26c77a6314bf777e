//! Temporal-difference learning of the chance of getting through. One thread plays, while another learns from recent play.

use std::{collections::VecDeque, fs, io, path::PathBuf};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{CHECKPOINT, practice::Practice, trainable::TrainableEndgame};
use crate::{about, parallel, progress};

/// Play goes on with the latest weights after this many samples.
const BATCH: usize = 50_000;
/// Learning draws at random from this many of the latest samples,
const REPLAY_BUFFER: usize = 500_000;
/// and meets each about this many times, which takes as long as playing it did.
const REPEATS: usize = 2;

#[derive(clap::Args)]
pub struct Options {
    /// Stop when the checkpoint has had this many rounds. Learning slows as it nears them
    #[arg(long, default_value_t = 120)]
    rounds: u32,
    /// Positions learnt from in a round
    #[arg(long, default_value_t = 5_000_000)]
    round_moves: usize,
    /// Seed of the spawns and of the first weights
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Resumed if it exists
    #[arg(long, default_value = CHECKPOINT)]
    checkpoint: PathBuf,
    /// Without a checkpoint, training goes on from the weights in this file
    #[arg(long, default_value = "assets/network.bin")]
    network: PathBuf,
    /// Without a checkpoint, start from random weights
    #[arg(long, conflicts_with = "network")]
    afresh: bool,
}

pub fn run(options: &Options, threads: usize) -> io::Result<()> {
    let path = &options.checkpoint;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(options.seed);
    let mut network = if path.exists() {
        TrainableEndgame::load(path).map_err(about(path))?
    } else if options.afresh {
        TrainableEndgame::new(&mut random)
    } else {
        fs::read(&options.network)
            .and_then(|file| TrainableEndgame::from_network(&file).map_err(io::Error::other))
            .map_err(about(&options.network))?
    };
    let mut practice = Practice::new(options.seed.rotate_left(40) ^ u64::from(network.rounds));
    let (batches, batch) = (
        options.round_moves.div_ceil(BATCH),
        options.round_moves.min(BATCH),
    );
    let (mut snapshot, mut samples) = (network.snapshot()?, VecDeque::new());
    let pool = parallel::pool(threads);
    while network.rounds < options.rounds {
        let bar = progress::bar(batches as u64);
        for done in 0..batches {
            let rounds_done = network.rounds as f32 + done as f32 / batches as f32;
            let rate_factor = schedule(rounds_done, options.rounds as f32);
            let learn = || {
                // All are drawn before any is learnt, so that the waits for memory overlap.
                let draws = 0..REPEATS * batch.min(samples.len());
                let drawn: Vec<_> = draws
                    .map(|_| samples[random.random_range(0..samples.len())])
                    .collect();
                for sample in drawn {
                    network.learn(sample, rate_factor);
                }
                network.decay();
                network.snapshot()
            };
            let (fresh, latest) = pool.join(|| practice.samples(&snapshot, batch), learn);
            snapshot = latest?;
            samples.extend(fresh);
            samples.drain(..samples.len().saturating_sub(REPLAY_BUFFER));
            bar.inc(1);
        }
        bar.finish_and_clear();
        network.end_round();
        network.save(path).map_err(about(path))?;
        println!(
            "round {}/{}: % that made the next 1024 under two, three, four and five walls: {:.1?}",
            network.rounds,
            options.rounds,
            practice.take_results()
        );
    }
    Ok(())
}

/// The share of the full learning rate. It rises through the first round, while the sizes of the gradients are not yet
/// known. It falls to nothing in the later part of training, which lets the weights settle.
fn schedule(rounds_done: f32, rounds: f32) -> f32 {
    let settling = (rounds - rounds_done) / (0.7 * rounds);
    settling.min(rounds_done).min(1.0)
}
