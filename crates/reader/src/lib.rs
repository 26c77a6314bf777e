//! Reads a position from a picture of any 2048. It runs in a worker of its own.
//!
//! `straighten` undoes a camera's tilt. In the straight picture, `patches` finds the areas of even colour, `lattice` the
//! rows and columns in which like ones lie, and `grid` where the board ends. `ink` cuts out each cell's number, `model`
//! names it, and `cells` makes a position of them. `text` reads a board that is only numbers, as in a terminal.

mod cells;
mod grid;
pub mod ink;
mod lattice;
pub mod model;
mod patches;
pub mod reading;
mod straighten;
mod text;

use game2048_rules::engine::Board;
use serde::{Deserialize, Serialize};

/// The worker's first message. The number rises when the form of its answers changes.
pub const GREETING: &str = "2048 reader 2";
/// A larger picture is scaled down to this before it is read.
pub const MOST_PIXELS: u32 = 1920 * 1080;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub board: Box<Board>,
    /// The cells that may be wrong, in reading order.
    pub doubts: Vec<usize>,
    /// Whether the board may have more rows or columns than were read, or fewer.
    pub is_size_doubted: bool,
    /// Where the board is in the picture.
    pub frame: ink::Area,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Refusal {
    NoBoard,
    /// It shows a grid of over 8 rows and columns.
    TooManyCells,
    /// The picture ends within the board, or something lies over its edge.
    CutOff,
}
