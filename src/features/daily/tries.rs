use game2048_rules::sorting::sort_by_rank;

use crate::{
    calendar::Day,
    saves::{GameKey, Row, Source, Summary},
};

/// The player's games of one day, the first try first.
pub(super) struct Tries<'a>(Vec<&'a Row>);

impl<'a> Tries<'a> {
    pub fn of(day: Day, games: &'a [Row]) -> Self {
        let mut tries: Vec<&Row> = games
            .iter()
            .filter(|row| row.summary.info.source == Source::Daily(day.0))
            .collect();
        sort_by_rank(&mut tries, |row| {
            (row.summary.info.attempt.into(), row.summary.info.played_at)
        });
        Self(tries)
    }

    /// The first that is over. A game that goes on after a later one has begun becomes the later try itself.
    pub fn result(&self) -> Option<&'a Summary> {
        self.0
            .iter()
            .map(|row| &row.summary)
            .find(|game| game.is_finished())
    }

    /// The first that is not over.
    pub fn unfinished(&self) -> Option<GameKey> {
        self.0
            .iter()
            .find(|row| !row.summary.is_finished())
            .map(|row| row.key)
    }
}
