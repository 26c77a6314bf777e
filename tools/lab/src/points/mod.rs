//! Makes the network of points that `solver::points` reads.

pub mod export;
pub mod train;
mod trainable;

const CHECKPOINT: &str = "target/network.checkpoint";
