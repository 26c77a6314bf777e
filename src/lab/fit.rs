//! Fits the 3x3 network to the exact values of the positions that games pass through.

use std::{fs, io, path::PathBuf};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{about, optimum::Optimum};
use crate::{
    engine::{Direction, Game, Odds},
    solver::{
        bitboard::pack,
        small::{WEIGHTS, features},
    },
};

/// Weights are rounded to this many points, which halves the file.
const STEP: f32 = 8.0;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 60_000)]
    games: u64,
    #[arg(long, default_value = "assets/network-3x3.bin")]
    output: PathBuf,
}

pub fn run(options: &Options) -> io::Result<()> {
    let optimum = Optimum::solve();
    let (mut weights, mut random) = (vec![0.0_f32; WEIGHTS], Xoshiro256PlusPlus::seed_from_u64(1));
    for seed in 0..options.games {
        let rate = 0.03 * (1.0 - seed as f32 / options.games as f32);
        // Some games are careless, as a search looks at bad lines too, and so does a review.
        let carelessness = random.random::<f64>().powi(4) / 2.0;
        let mut game = Game::new(Optimum::size(), Odds::Classic, seed);
        while !game.is_over() {
            let mut best = (f32::MIN, Direction::Up);
            for direction in Direction::ALL {
                let Some((after, points)) = game.board().after(direction) else { continue };
                let after = pack(&after).expect("3x3 packs");
                let (value, features) = (optimum.value(after), features(after));
                let error = value - features.iter().map(|&index| weights[index]).sum::<f32>();
                features.iter().for_each(|&index| weights[index] += rate * error);
                best = if points as f32 + value > best.0 { (points as f32 + value, direction) } else { best };
            }
            game.play(if random.random_bool(carelessness) {
                Direction::ALL[random.random_range(0..4)]
            } else {
                best.1
            });
        }
    }
    let bytes: Vec<u8> =
        weights.iter().flat_map(|weight| (((weight / STEP).round() * STEP) as i16).to_le_bytes()).collect();
    let file = miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 10);
    println!("{} bytes", file.len());
    fs::write(&options.output, file).map_err(about(&options.output))
}
