//! Which puzzles come, and what follows the last of them.

use super::PATH;
use crate::{
    review::{Habit, Sequel},
    saves::{Card, Step},
};

const ON_HABIT: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Set {
    /// The player's own as they fall due, and then new positions.
    Endless,
    OnHabit(Habit),
    FromReview(Vec<(Card, Sequel)>, Step),
}

impl Set {
    pub fn path(&self) -> String {
        match self {
            Self::OnHabit(habit) => format!("{PATH}/{}", habit.name()),
            Self::Endless | Self::FromReview(..) => PATH.into(),
        }
    }

    /// The next step, once this many puzzles have finished the set.
    pub fn step_after(&self, tried: usize) -> Option<Step> {
        match self {
            Self::Endless => None,
            Self::OnHabit(_) => (tried >= ON_HABIT).then_some(Step::Game),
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
