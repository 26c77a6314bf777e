//! Writes the parts of the network file that `solver::endgame` reads.

use std::{io, path::PathBuf};

use game2048_solver::solver::{
    endgame::{INDEX_BYTES, STEP_FACTOR},
    endgame_tuples::{SETS, WEIGHTS},
};

use super::{CHECKPOINT, trainable::TrainableEndgame};
use crate::{
    about,
    network_file::{self, Part},
    packing::{deflate, list, zigzag},
    progress,
};

/// The coarsest rounding, in steps. No weight is half as large, so this rounds any to 0.
const MAX_GRAIN: f32 = 4096.0;
/// A set that is practised more than it is played seems to matter more than it does, and so is rounded more roughly.
const SET_ROUGHNESS: [f32; SETS] = [1.0, 1.0, 1.3, 2.0, 3.0];

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value = CHECKPOINT)]
    checkpoint: PathBuf,
    /// A network file, whose networks of points are kept
    #[arg(long, default_value = "assets/network.bin")]
    output: PathBuf,
    /// How roughly weights are rounded; a higher figure makes a smaller file
    #[arg(long, default_value_t = 0.1)]
    roughness: f32,
}

pub fn run(options: &Options) -> io::Result<()> {
    let network =
        TrainableEndgame::load(&options.checkpoint).map_err(about(&options.checkpoint))?;
    let (bar, mut parts, mut kept) = (progress::bar(SETS as u64), Vec::new(), 0);
    for (set, roughness) in SET_ROUGHNESS.into_iter().enumerate() {
        let (mut bytes, mut weights) = (vec![0_u8; INDEX_BYTES], Vec::new());
        for index in 0..WEIGHTS {
            let (weight, errors) = network.weight(set, index);
            let steps = rounded(weight, errors, roughness * options.roughness);
            if steps != 0 {
                bytes[index / 8] |= 1 << (index % 8);
                weights.push(zigzag(steps));
            }
        }
        kept += weights.len();
        bytes.extend(list(&weights));
        parts.push(deflate(&bytes));
        bar.inc(1);
    }
    bar.finish_and_clear();
    if kept == 0 {
        return Err(io::Error::other("no weight has had enough practice yet"));
    }
    network_file::replace(&options.output, Part::Endgame(&parts))?;
    let len: usize = parts.iter().map(Vec::len).sum();
    println!("{} rounds: {kept} weights, in {len} bytes", network.rounds);
    Ok(())
}

/// A weight in steps. The fewer errors it has met, the less it matters, so the more roughly it is
/// rounded, and most round to 0. Powers of two keep the distinct numbers few, for compression.
/// One step for all that fits a byte would be too coarse, as good moves differ by less than that.
fn rounded(weight: f32, errors: f32, roughness: f32) -> i16 {
    let step = STEP_FACTOR.ln() as f32;
    let grain = (roughness / errors.sqrt() / step).clamp(1.0, MAX_GRAIN);
    let grain = grain.log2().round().exp2();
    ((weight / step / grain).round() * grain) as i16
}
