//! One figure for each finished game.

use std::rc::Rc;

use game2048_solver::review::Habit;

use crate::{
    calendar::{Day, TimeZone},
    saves::{Category, Row, Statistics, Storage},
    services::progress,
};

/// A habit's figure takes a replay of the game, so its chart has fewer games.
const HABIT_GAMES: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Measure {
    Score,
    /// The exponent of the top tile.
    TopTile,
    /// The percentage of moves that kept the habit.
    Habit(Habit),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trend {
    pub statistics: Rc<Statistics>,
    /// The habit that the player is working on.
    pub habit: Option<Habit>,
    held: Rc<[(Row, u8)]>,
}

impl Trend {
    pub async fn of(category: Category, storage: &Storage) -> Self {
        let statistics = storage.statistics(category).await;
        let habit = storage.notebook().await.habit().map(|(habit, _)| habit);
        let held = match habit {
            Some(habit) => progress::held(habit, &statistics, HABIT_GAMES, storage).await,
            None => Vec::new(),
        };
        Self {
            statistics,
            habit,
            held: held.into(),
        }
    }

    /// Each game's day and figure, oldest first.
    pub fn games(&self, measure: Measure, zone: TimeZone) -> Vec<(Day, u64)> {
        let point = |row: &Row, figure: u64| (zone.day_at(row.summary.info.played_at), figure);
        let rows = self.statistics.latest.iter();
        match measure {
            Measure::Score => rows
                .map(|row| point(row, row.summary.outcome.score))
                .collect(),
            Measure::TopTile => rows
                .map(|row| point(row, row.summary.outcome.top.into()))
                .collect(),
            Measure::Habit(_) => self
                .held
                .iter()
                .map(|(row, held)| point(row, (*held).into()))
                .collect(),
        }
    }
}
