//! Makes the networks of points that `solver::points` reads.

pub mod early;
pub mod export;
pub mod oblong;
mod pruned;
pub mod train;
mod trainable;

const CHECKPOINT: &str = "target/network.checkpoint";
