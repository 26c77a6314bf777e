//! Writes the part of the network file that `solver::endgame` reads.

use std::{io, path::PathBuf};

use game2048_solver::solver::endgame::{EndgameNetwork, HEAD_STEP, ROW_STEP, WIDTH};

use super::{
    CHECKPOINT,
    trainable::{TrainableEndgame, head_weights},
};
use crate::{
    about,
    network_file::{self, Part},
    packing::{deflate, list, zigzag},
};

pub const ROUGHNESS: f32 = 0.00135;
/// A row is pruned unless storing it cuts its squared error by this much, in units of its scale.
const LEAST_GAIN: f32 = 4.0;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value = CHECKPOINT)]
    checkpoint: PathBuf,
    /// A network file, whose networks of points are kept
    #[arg(long, default_value = "assets/network.bin")]
    output: PathBuf,
    /// How roughly weights are rounded; a higher figure makes a smaller file
    #[arg(long, default_value_t = ROUGHNESS)]
    roughness: f32,
}

pub fn run(options: &Options) -> io::Result<()> {
    let network =
        TrainableEndgame::load(&options.checkpoint).map_err(about(&options.checkpoint))?;
    let (part, rows) = pack(&network, options.roughness);
    if rows == 0 {
        return Err(io::Error::other("no weight has had enough practice yet"));
    }
    if EndgameNetwork::unpack(&part).is_err() {
        let cause = format!("{rows} rows are too many for the solver: raise --roughness");
        return Err(io::Error::other(cause));
    }
    network_file::replace(&options.output, Part::Endgame(&part))?;
    println!(
        "{} rounds: {rows} rows, in {} bytes",
        network.rounds,
        part.len()
    );
    Ok(())
}

/// Returns the part, and how many rows of the first layer it has.
pub fn pack(network: &TrainableEndgame, roughness: f32) -> (Vec<u8>, usize) {
    let (mut bytes, rows) =
        network.rows(|weights, importance| quantised(weights, roughness / importance.sqrt()));
    let head =
        head_weights(&network.head).map(|weight| zigzag((weight / HEAD_STEP).round() as i16));
    bytes.extend(list(&head.collect::<Vec<_>>()));
    bytes.extend(rows.concat());
    (deflate(&bytes), rows.len())
}

/// A row's bytes when it is quantised at about `scale`, or `None` if that leaves too little of it.
fn quantised(weights: &[f32; WIDTH], scale: f32) -> Option<Vec<u8>> {
    let (weights, scale) = (weights.map(|weight| weight / ROW_STEP), scale / ROW_STEP);
    let largest = weights
        .iter()
        .fold(1.0, |most, weight| weight.abs().max(most));
    let stored_scale = scale.round().max((largest / f32::from(i8::MAX)).ceil()) as u8;
    let unit = f32::from(stored_scale);
    let multiples = weights.map(|weight| (weight / unit).round());
    let gain =
        |(weight, multiple): (&f32, f32)| weight.powi(2) - (weight - multiple * unit).powi(2);
    let gain: f32 = weights.iter().zip(multiples).map(gain).sum();
    let bytes = multiples.map(|multiple| multiple as i8 as u8);
    (gain >= LEAST_GAIN * scale.powi(2)).then(|| [&[stored_scale], &bytes[..]].concat())
}

/// The importance for which a row of a network file was quantised. With it, a short training does not prune the rows that it never met.
pub fn stored_importance(row: &[i16; WIDTH]) -> f32 {
    let divides = |scale: &u8| row.iter().all(|steps| steps % i16::from(*scale) == 0);
    let scale = (1..=u8::MAX).rfind(divides).unwrap_or(1);
    (ROUGHNESS / (f32::from(scale) * ROW_STEP)).powi(2)
}
