//! Makes the endgame network that `solver::endgame` reads.

mod allowances;
mod arrangements;
pub mod export;
pub mod train;
mod trainable;

const CHECKPOINT: &str = "target/endgame.checkpoint";
