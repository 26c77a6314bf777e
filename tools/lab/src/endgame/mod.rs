//! Makes the endgame network that `solver::endgame` reads.

mod allowances;
mod arrangements;
pub mod export;
mod practice;
mod samples;
#[cfg(test)]
mod tests;
pub mod train;
mod trainable;

const CHECKPOINT: &str = "target/endgame.checkpoint";
