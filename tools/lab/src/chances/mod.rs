//! Simulated learners, the model of their chances, and the checks of the review that rests on it.

mod calibration;
mod causes;
pub mod check;
mod coaching;
mod faults;
pub mod learners;
mod progress;
pub mod styles;
pub mod train;
mod turning_points;
