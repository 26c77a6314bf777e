//! Which puzzles come, and what follows the last of them.

use game2048_solver::review::Habit;

use crate::{
    route::TurningPoint,
    saves::{NextStep, Notebook},
};

/// The number of puzzles in a set on one habit.
pub(crate) const ON_HABIT: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Set {
    /// The player's own as they fall due, and then new positions.
    Endless,
    /// `done` puzzles came before the one on the board.
    OnHabit {
        habit: Habit,
        done: usize,
    },
    TurningPoint(TurningPoint),
}

impl Set {
    /// The next step, if the puzzle on the board is the last.
    pub fn step_after(&self, notebook: &Notebook) -> Option<NextStep> {
        match self {
            Self::Endless => None,
            Self::OnHabit { done, .. } => {
                (done + 1 == ON_HABIT).then(|| notebook.step_after_puzzles())
            }
            Self::TurningPoint(point) => Some(point.step),
        }
    }

    pub fn habit(&self) -> Option<Habit> {
        match *self {
            Self::OnHabit { habit, .. } => Some(habit),
            Self::Endless | Self::TurningPoint(_) => None,
        }
    }
}
