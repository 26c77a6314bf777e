//! Makes the endgame network that `solver::endgame` reads.

mod arrangements;
pub mod export;
mod learner;
pub mod train;

const CHECKPOINT: &str = "target/endgame.checkpoint";
