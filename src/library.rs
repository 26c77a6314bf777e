//! The documented library, which is these parts of the crates in `crates/`. Later releases keep it.
//! The serde forms of the review's types are for the app's worker, and are no part of that promise.

pub mod engine {
    //! The rules of 2048, and nothing else.
    //!
    //! A cell holds an exponent: 0 is empty, 1 is the tile 2, 11 is 2048. [`collapse`] is the only
    //! place where tiles move or merge. A [`Board`] applies it to each line, and a [`Game`] adds the
    //! spawns and the score.

    pub use game2048_rules::engine::{
        Board, Collapsed, Direction, Error, Game, Odds, Origin, Size, Slide, Spawn, Turn,
        WINNING_EXPONENT, collapse, tile_value,
    };
}

pub mod record {
    //! A game as its start plus its moves, and the ways to write one down.
    //!
    //! A [`Record`] only ever holds legal moves and never holds a score: every reader replays the
    //! moves through the engine.
    //!
    //! ```
    //! use game2048::engine::{Direction, Odds, Size};
    //! use game2048::record::{Record, Start};
    //!
    //! let mut record = Record::new(Start::fresh(Size::CLASSIC, Odds::Classic, 7));
    //! for direction in [Direction::Left, Direction::Down, Direction::Right] {
    //!     record.push(direction)?;
    //! }
    //! let copy = Record::read(record.to_code().as_bytes())?;
    //! assert_eq!(copy.game_at(2), record.game_at(2));
    //! # Ok::<(), game2048::record::Error>(())
    //! ```

    pub use game2048_rules::record::{Error, MAX_FILE_BYTES, MAX_MOVES, Record, Start, Step};
}

pub mod solver {
    //! Finds good moves on any board.
    //!
    //! One expectimax search serves every shape. On 4x4 it rates positions with a trained [`Network`]
    //! if it has one, and otherwise with a heuristic. 3x3 and 3x4 have small networks built in, and boards of
    //! up to six cells are solved exactly.
    //! A search is bounded by a count of nodes, not by time, so its answer is the same everywhere.
    //!
    //! ```
    //! use game2048::engine::{Board, Direction, Odds, Size};
    //! use game2048::solver::{Budget, Network, Solver};
    //!
    //! let mut solver = Solver::with_network(Network::bundled());
    //! let board = Board::parse(Size::CLASSIC, "aa32 1241 2132 1213")?;
    //! let ratings = solver.rate(&board, Odds::Classic, Budget::PLAY);
    //! assert_eq!(ratings.best(), Some(Direction::Left));
    //! assert_eq!(ratings.value(Direction::Up), None);
    //! # Ok::<(), game2048::engine::Error>(())
    //! ```

    pub use game2048_solver::solver::{Basis, Budget, Network, NetworkError, Ratings, Solver};
}

pub mod review {
    //! Grades the moves of a game, and says why.
    //!
    //! A move gets the grade that a hint would give it. On classic 4x4 its cost is the fall in the [`Chance`] that a
    //! player of this style and strength makes the next big tile, unless the player is too strong for that.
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

    pub use game2048_solver::review::{
        Cause, Chance, Fact, Fault, Grade, Habit, Reason, Reviewer, Story, UnknownGrade, Verdict,
    };
}
