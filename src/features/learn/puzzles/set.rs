//! Which puzzles come, and what follows the last of them.

use game2048_solver::review::{Habit, Sequel};

use crate::saves::{Card, NextStep};

const ON_HABIT: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Set {
    /// The player's own as they fall due, and then new positions.
    Endless,
    OnHabit(Habit),
    FromReview(Vec<(Card, Sequel)>, NextStep),
}

impl Set {
    /// The next step, once this many puzzles have finished the set.
    pub fn step_after(&self, tried: usize) -> Option<NextStep> {
        match self {
            Self::Endless => None,
            Self::OnHabit(_) => (tried >= ON_HABIT).then_some(NextStep::Game),
            Self::FromReview(cards, step) => (tried >= cards.len()).then_some(*step),
        }
    }

    pub fn habit(&self) -> Option<Habit> {
        match *self {
            Self::OnHabit(habit) => Some(habit),
            Self::Endless | Self::FromReview(..) => None,
        }
    }
}
