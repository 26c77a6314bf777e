//! One figure for each finished game, and for each week.

use std::rc::Rc;

use game2048_solver::review::Habit;

use crate::{
    calendar::{Day, TimeZone},
    saves::{Notebook, Row, Statistics},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Measure {
    Score,
    /// The exponent of the top tile.
    TopTile,
    Accuracy,
    /// The percentage of games that made this tile.
    Reaching(u8),
    /// Slips in 1,000 moves.
    Habit(Habit),
}

impl Measure {
    /// The habit that the player is working on, or else the score.
    pub fn first(notebook: &Notebook) -> Self {
        let habit = notebook
            .trained_by(u64::MAX)
            .filter(|_| notebook.has_reviews());
        habit.map_or(Self::Score, Self::Habit)
    }

    /// `None` where it takes a review, and the game has had none.
    fn of(self, row: &Row, notebook: &Notebook) -> Option<u64> {
        match self {
            Self::Score => Some(row.summary.outcome.score),
            Self::TopTile => Some(row.summary.outcome.top.into()),
            Self::Reaching(tile) => Some(100 * u64::from(row.summary.outcome.top >= tile)),
            Self::Accuracy => Some(notebook.digest(row)?.accuracy.into()),
            Self::Habit(habit) => {
                let digest = notebook.digest(row)?;
                rounded_quotient(1_000 * digest.times(habit) as u64, digest.moves as u64)
            }
        }
    }
}

fn rounded_quotient(amount: u64, count: u64) -> Option<u64> {
    amount.saturating_add(count / 2).checked_div(count)
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trend {
    pub statistics: Rc<Statistics>,
    /// The day of each of the latest games, by the player's calendar.
    days: Rc<[Day]>,
}

impl Trend {
    pub fn new(statistics: Rc<Statistics>, zone: TimeZone) -> Self {
        let day = |row: &Row| zone.day_at(row.summary.info.played_at);
        Self {
            days: statistics.latest.iter().map(day).collect(),
            statistics,
        }
    }

    /// Each game's day and figure, oldest first. A share of games is of those up to that one.
    pub fn games(&self, measure: Measure, notebook: &Notebook) -> Vec<(Day, u64)> {
        let mut games = self.figures(measure, notebook);
        if let Measure::Reaching(_) = measure {
            let mut total = 0;
            for ((_, figure), count) in games.iter_mut().zip(1..) {
                total += *figure;
                *figure = (total + count / 2) / count;
            }
        }
        games
    }

    fn figures(&self, measure: Measure, notebook: &Notebook) -> Vec<(Day, u64)> {
        let games = self.days.iter().zip(&self.statistics.latest);
        games
            .filter_map(|(&day, row)| Some((day, measure.of(row, notebook)?)))
            .collect()
    }

    /// Each week's first day, and the mean of its games.
    pub fn weeks(
        &self,
        measure: Measure,
        notebook: &Notebook,
        first_weekday: u32,
    ) -> Vec<(Day, u64)> {
        let mean = |week: &[(Day, u64)]| {
            let total = week
                .iter()
                .map(|&(_, figure)| figure)
                .fold(0, u64::saturating_add);
            Some((
                week[0].0.week_start(first_weekday),
                rounded_quotient(total, week.len() as u64)?,
            ))
        };
        self.figures(measure, notebook)
            .chunk_by(|one, next| {
                one.0.week_start(first_weekday) == next.0.week_start(first_weekday)
            })
            .filter_map(mean)
            .collect()
    }
}
