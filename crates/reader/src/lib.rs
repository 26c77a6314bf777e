//! Reads a position from a picture of any 2048. It runs in a worker of its own.
//!
//! `patches` finds the areas of even colour, `lattice` the rows and columns in which like ones lie,
//! and `grid` where the board ends. `ink` cuts out each cell's number, and `model` names it.

mod grid;
pub mod ink;
mod lattice;
pub mod model;
mod patches;
pub mod reading;

use game2048_rules::engine::Board;
use serde::{Deserialize, Serialize};

/// The worker's first message. The number rises when the form of its answers changes.
pub const GREETING: &str = "2048 reader 1";
/// A larger picture is scaled down to this before it is read.
pub const MOST_PIXELS: u32 = 1920 * 1080;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub board: Box<Board>,
    /// The cells that may be wrong, in reading order.
    pub doubts: Vec<usize>,
    /// Where the board is in the picture: left, top, width and height.
    pub frame: [f32; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Refusal {
    NoBoard,
    /// The picture ends within the board, or something lies over its edge.
    CutOff,
}
