//! Grades the moves of a game, and says why.
//!
//! A move gets the grade that a hint would give it. On classic 4x4 its cost is the fall in the [`Chance`] that a
//! player of this style and strength makes the next big tile.

mod advice;
mod cause;
pub mod chance;
pub mod coach;
mod comparing;
mod diagnosis;
mod facts;
mod flaws;
mod grade;
mod habits;
mod incidents;
mod judgement;
mod lasting;
mod level;
mod luck;
mod outlook;
pub mod puzzles;
mod reason;
mod reviewer;
mod sentences;
mod sequel;
pub mod shapes;
mod stake;
mod story;
#[cfg(test)]
mod tests;
mod verdict;
mod viewpoint;

pub use advice::{Advice, BUDGET};
pub use cause::{Cause, Evidence, Fault, Role};
pub use chance::Chance;
pub use chance::shown_percent;
pub use facts::{Fact, Habit};
pub use grade::{Grade, UnknownGrade};
pub use judgement::{Judgement, Worth};
pub use level::Level;
pub use puzzles::Judge;
pub use reason::Reason;
pub use reviewer::Reviewer;
pub use sequel::{Ending, Sequel};
pub use story::Story;
pub use verdict::Verdict;
use viewpoint::Viewpoint;
