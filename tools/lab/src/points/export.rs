//! Writes the part of the network file that `solver::points` reads.

use std::{io, path::PathBuf};

use game2048_solver::solver::tuples::Patterns;

use super::{
    CHECKPOINT,
    pruned::{PrunedPoints, Pruning},
    trainable::TrainablePoints,
};
use crate::{
    about,
    network_file::{self, Part},
};

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value = CHECKPOINT)]
    checkpoint: PathBuf,
    #[arg(long, default_value = "assets/network.bin")]
    output: PathBuf,
    #[command(flatten)]
    pruning: Pruning,
}

pub fn run(options: &Options) -> io::Result<()> {
    let network = TrainablePoints::load(Patterns::FourByFour, &options.checkpoint)
        .map_err(about(&options.checkpoint))?;
    network_file::replace(
        &options.output,
        Part::Points(&PrunedPoints::new(&network, &options.pruning).pack()),
    )
}
