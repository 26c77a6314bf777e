//! The solver, the exact tables and the review, and what their Web Worker says to the page. `main.rs` is that worker.
//! The `game2048` crate shows the documented part of this.

pub mod review;
pub mod solver;
pub mod tables;
pub mod worker;
