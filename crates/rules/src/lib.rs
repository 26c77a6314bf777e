//! The rules of 2048, and the ways to write a game down. The `game2048` crate shows the documented part of this.

pub mod engine;
pub mod english;
pub mod record;
pub mod rounding;
pub mod sorting;
