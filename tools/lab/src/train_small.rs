//! Trains the 3x3 network by self-play. Fitting it to the exact values instead plays far worse: so
//! small a table cannot hold them, and its errors then fall where the choices are made.

use std::{fs, io, path::PathBuf};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    about,
    optimum::Optimum,
    progress,
    self_play::{Choice, SelfPlay},
};
use game2048::solver::{
    bitboard::{Bits, MoveTables},
    small::{WEIGHTS, features},
};

/// Weights are rounded to this many points, which shrinks the file.
const STEP: f32 = 4.0;
/// How far an error is passed back along a game.
const LAMBDA: f32 = 0.4;
/// The learning rate is the last one, plus an extra that fades so that the weights can settle.
const EXTRA_RATE: f32 = 0.03;
const LAST_RATE: f32 = 0.0003;
/// A game is played on again from its midpoint, to practise the late positions. It is played at
/// most this many times, and only again while it lasted this many moves.
const MOST_PLAYS: usize = 3;
const SHORTEST_REPLAYED: usize = 20;
/// No 3x3 game makes this tile, so each is played until it is lost.
const UNREACHABLE_GOAL: u8 = 15;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 200_000_000)]
    moves: usize,
    #[arg(long, default_value = "assets/network-3x3.bin")]
    output: PathBuf,
}

pub fn run(options: &Options) -> io::Result<()> {
    let tables = MoveTables::new(Optimum::size());
    let mut player = SelfPlay {
        tables: &tables,
        random: Xoshiro256PlusPlus::seed_from_u64(1),
    };
    let value = |weights: &[f32], after: Bits| {
        features(after)
            .iter()
            .map(|&index| weights[index])
            .sum::<f32>()
    };
    let (mut weights, mut moves) = (vec![0.0; WEIGHTS], 0);
    let bar = progress::bar(options.moves as u64);
    while moves < options.moves {
        bar.set_position(moves as u64);
        let left = 1.0 - moves as f32 / options.moves as f32;
        let rate = EXTRA_RATE * left.powi(2) + LAST_RATE;
        let mut start = player.spawn(0);
        for _ in 0..MOST_PLAYS {
            let (path, mut target) =
                player.play(start, UNREACHABLE_GOAL, |after| value(&weights, after));
            for &Choice { after, points, .. } in path.iter().rev() {
                let error = target - value(&weights, after);
                features(after)
                    .iter()
                    .for_each(|&index| weights[index] += rate * error);
                target = points + LAMBDA * target + (1.0 - LAMBDA) * value(&weights, after);
            }
            moves += path.len();
            if path.len() < SHORTEST_REPLAYED {
                break;
            }
            start = path[path.len() / 2].after;
        }
    }
    bar.finish_and_clear();
    let bytes: Vec<u8> = weights
        .iter()
        .flat_map(|weight| (((weight / STEP).round() * STEP) as i16).to_le_bytes())
        .collect();
    let file = miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 10);
    println!("{} bytes", file.len());
    fs::write(&options.output, file).map_err(about(&options.output))
}
