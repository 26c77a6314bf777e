//! Grades the moves of a game, and says why.
//!
//! ```
//! use game2048::engine::{Direction, Odds, Size};
//! use game2048::record::{Record, Start};
//! use game2048::review::{Reviewer, Story};
//! use game2048::solver::Solver;
//!
//! let mut record = Record::new(Start::fresh(Size::new(3, 3)?, Odds::Classic, 1));
//! while Direction::ALL.iter().any(|&direction| record.push(direction).is_ok()) {}
//!
//! let (mut solver, mut story) = (Solver::new(), Story::default());
//! let mut reviewer = Reviewer::new(record);
//! while let Some(verdict) = reviewer.next_verdict(&mut solver) {
//!     story.add(&verdict);
//! }
//! assert!(story.accuracy() < 100);
//! println!("{}", story.costliest()[0].reason());
//! # Ok::<(), game2048::engine::Error>(())
//! ```

mod facts;
mod grade;
mod reason;
mod reviewer;
mod sentences;
mod story;
#[cfg(test)]
mod tests;

pub use facts::{Fact, Habit};
pub(crate) use grade::{Advice, Judgement};
pub use grade::{Grade, UnknownGrade};
pub use reason::Reason;
pub use reviewer::{Reviewer, Verdict};
pub use story::Story;
