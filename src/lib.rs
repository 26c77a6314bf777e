//! The rules, records, solver and game review of 2048, and the web app built on them.
//!
//! | Module | Holds |
//! |---|---|
//! | [`engine`] | The rules: lines, boards, spawns and games |
//! | [`record`] | A game as its start plus its moves, replay codes and 2048verse files |
//! | [`solver`] | Expectimax over a heuristic or a trained network |
//! | [`review`] | A grade and a reason for each move of a record |
//!
//! Each uses only those above it. These four are all that is public, and they need no Cargo feature.
//! The `app` feature builds the web app, and adds nothing to the API. Nor does a method that is hidden
//! from these pages: it is public only for this project's own crates to share.
//!
//! # A tour
//!
//! ```
//! use game2048::engine::{Board, Direction, Odds, Size};
//! use game2048::record::{Record, Start};
//! use game2048::review::Reviewer;
//! use game2048::solver::{Budget, Solver};
//!
//! // A cell holds an exponent. These are four 2s, which make two 4s.
//! let board = Board::parse(Size::CLASSIC, "1111 0000 0000 0000")?;
//! let slide = board.slide(Direction::Left);
//! assert_eq!(slide.board().cells()[..4], [2, 2, 0, 0]);
//! assert_eq!(slide.points(), 8);
//!
//! // The solver plays twenty moves of a seeded game.
//! let mut record = Record::new(Start::fresh(Size::CLASSIC, Odds::Classic, 2048));
//! let mut solver = Solver::new();
//! for _ in 0..20 {
//!     let best = solver.best_move(record.board(), Odds::Classic, Budget::PLAY);
//!     record.push(best.ok_or("the game is over")?)?;
//! }
//!
//! // Its code fits in a link, and gives the same game everywhere.
//! assert_eq!(Record::from_code(&record.to_code())?, record);
//!
//! let verdict = Reviewer::new(record).next_verdict(&mut solver).ok_or("no moves")?;
//! assert!(!verdict.grade().is_serious());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod library;
pub use library::{engine, record, review, solver};

#[cfg(feature = "app")]
mod browser;
#[cfg(feature = "app")]
mod calendar;
#[cfg(feature = "app")]
mod components;
#[cfg(feature = "app")]
mod features;
#[cfg(feature = "app")]
mod game;
#[cfg(feature = "app")]
mod reducer;
#[cfg(feature = "app")]
mod route;
#[cfg(feature = "app")]
mod saves;
#[cfg(feature = "app")]
mod services;
#[cfg(feature = "app")]
mod shell;
#[cfg(feature = "app")]
mod text;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod ui;
