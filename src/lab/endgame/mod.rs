//! Makes the endgame network that `solver::endgame` reads.

pub mod export;
mod learner;
mod styles;
pub mod train;

const CHECKPOINT: &str = "target/endgame.checkpoint";
