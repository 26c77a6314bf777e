//! Trains the network for 3x3 by self-play. Fitting it to exact values instead plays far worse: so
//! small a table cannot hold them, and its errors then fall where the choices are made.

use std::{fs, io, path::PathBuf};

use game2048_rules::engine::Size;
use game2048_solver::solver::{
    bitboard::{Bits, MoveTables},
    square::{WEIGHTS, features},
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    about, progress,
    self_play::{Choice, SelfPlay},
};

/// How far an error is passed back along a game.
const LAMBDA: f32 = 0.4;
/// The learning rate is the last one, plus an extra that fades so that the weights can settle.
/// It is shared among the weights of a position.
const EXTRA_RATE: f32 = 0.24;
const LAST_RATE: f32 = 0.0024;
/// A game is played on again from its midpoint, to practise the late positions. It is played at
/// most this many times, and only again while it lasted this many moves.
const MOST_PLAYS: usize = 3;
const SHORTEST_REPLAYED: usize = 20;
/// No game on this board makes this tile, so each is played until it is lost.
const UNREACHABLE_GOAL: u8 = 15;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 200_000_000)]
    moves: usize,
    /// Weights are rounded to multiples of this many points, which shrinks the file
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u16).range(1..))]
    step: u16,
    #[arg(long, default_value = "assets/network-3x3.bin")]
    output: PathBuf,
}

pub fn run(options: &Options) -> io::Result<()> {
    let tables = MoveTables::new(Size::new(3, 3).map_err(io::Error::other)?);
    let mut player = SelfPlay {
        tables: &tables,
        random: Xoshiro256PlusPlus::seed_from_u64(1),
    };
    let value = |weights: &[f32], after: Bits| -> f32 {
        features(after).map(|index| weights[index]).iter().sum()
    };
    let (mut weights, mut moves) = (vec![0.0; WEIGHTS], 0);
    let bar = progress::bar(options.moves as u64);
    while moves < options.moves {
        bar.set_position(moves as u64);
        let left = 1.0 - moves as f32 / options.moves as f32;
        let rate = (EXTRA_RATE * left.powi(2) + LAST_RATE) / features(0).len() as f32;
        let mut start = player.spawn(0);
        for _ in 0..MOST_PLAYS {
            let (path, mut target) =
                player.play(start, UNREACHABLE_GOAL, |after| value(&weights, after));
            for &Choice { after, points, .. } in path.iter().rev() {
                let error = target - value(&weights, after);
                for index in features(after) {
                    weights[index] += rate * error;
                }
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
    let step = f32::from(options.step);
    let bytes: Vec<u8> = weights
        .iter()
        .flat_map(|weight| (((weight / step).round() * step) as i16).to_le_bytes())
        .collect();
    let file = miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 10);
    println!("{} bytes", file.len());
    fs::write(&options.output, file).map_err(about(&options.output))
}
