//! Grades the moves of a game, and says why.
//!
//! On classic 4x4 a move is judged by the [`Chance`] that a player of this style and strength makes the
//! next big tile. Strong players, and other boards, are judged by the solver's values.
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
//! let cause = reviewer.cause().expect("the game is over");
//! println!("{:?}, from move {}", cause.fault, cause.from);
//! # Ok::<(), game2048::engine::Error>(())
//! ```

#[doc(hidden)]
mod advice;
mod cause;
#[doc(hidden)]
pub mod chance;
#[doc(hidden)]
pub mod coach;
mod comparing;
mod facts;
mod grade;
mod incidents;
#[doc(hidden)]
mod judgement;
mod lasting;
mod luck;
mod outlook;
#[doc(hidden)]
pub mod puzzles;
mod reason;
mod reviewer;
mod sentences;
#[doc(hidden)]
mod sequel;
#[doc(hidden)]
pub mod shapes;
mod stake;
mod story;
#[cfg(test)]
mod tests;
mod verdict;
mod viewpoint;

#[doc(hidden)]
pub use advice::{Advice, BUDGET};
pub use cause::{Cause, Fault};
pub use chance::Chance;
pub(crate) use chance::shown_percent;
pub use facts::{Fact, Habit};
pub use grade::{Grade, UnknownGrade};
#[doc(hidden)]
pub use judgement::{Judgement, Worth};
#[doc(hidden)]
pub use puzzles::Judge;
pub use reason::Reason;
pub use reviewer::Reviewer;
#[doc(hidden)]
pub use sequel::{Ending, Sequel};
pub use story::Story;
pub use verdict::Verdict;
use viewpoint::Viewpoint;
