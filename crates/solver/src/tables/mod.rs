//! Exact chances in four small endgames, solved on the device.
//!
//! An [`Exercise`] is cheap, and tells where a table applies. [`Tables`] builds the table, a slice
//! at a time, and answers from it.
//!
//! `solver::exact` has another job. It finds mean points by a recursion that cannot pause, in a hash
//! map that would take several times the memory of these tables.

mod builder;
mod deal;
mod exercise;
mod layer;
mod moves;
mod table;
#[cfg(test)]
mod tests;

pub use builder::Builder;
pub use exercise::{Drill, Exercise};
use game2048_rules::engine::Board;
use serde::{Deserialize, Serialize};

pub use table::{PerfectChances, Table, best_move};

/// A table grows with each position that it did not cover. Past this size, it starts afresh.
const MAX_BYTES: usize = 45_000_000;

/// What came of asking [`Tables`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Lookup<T> {
    Found(T),
    /// Ask again, and the work goes on.
    Building {
        percent: u8,
    },
    /// The exercise does not apply to the position, or its drill does not offer the goal.
    NoTable,
}

/// Keeps the table of the last exercise. Each call does at most one slice of work on it.
#[derive(Default)]
pub struct Tables(Option<Builder>);

impl Tables {
    /// Gives [`Table::chances`] for any position to which the exercise applies, and builds what that needs.
    pub fn chances(&mut self, exercise: Exercise, board: &Board) -> Lookup<PerfectChances> {
        self.ask(exercise, board, |table| table.chances(board))
    }

    /// Gives [`Table::deal`], and builds what that needs.
    pub fn deal(&mut self, exercise: Exercise, seed: u64) -> Lookup<Board> {
        match exercise.start() {
            Some(start) => self.ask(exercise, &start, |table| table.deal(seed)),
            None => Lookup::NoTable,
        }
    }

    /// `answer` gives `None` until the table covers `board`.
    fn ask<T>(
        &mut self,
        exercise: Exercise,
        board: &Board,
        answer: impl Fn(&Table) -> Option<T>,
    ) -> Lookup<T> {
        if !exercise.applies_to(board) {
            return Lookup::NoTable;
        }
        // The old table goes first, so that the new one can have its memory.
        self.0
            .take_if(|builder| builder.table().exercise() != exercise);
        let builder = self.0.get_or_insert_with(|| Builder::new(exercise));
        if let Some(found) = answer(builder.table()) {
            return Lookup::Found(found);
        }
        // Work that is under way is finished first, as it covers most of what a new start would.
        if builder.is_done() {
            if builder.table().bytes() > MAX_BYTES {
                *builder = Builder::new(exercise);
            }
            builder.cover(board);
        }
        builder.work();
        let percent = builder.percent();
        answer(builder.table()).map_or(Lookup::Building { percent }, Lookup::Found)
    }
}
