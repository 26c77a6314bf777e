use crate::{
    calendar::Day,
    saves::{GameKey, Row, Source, Summary},
};

/// The player's games of one day, oldest first.
pub(super) struct Tries<'a>(Vec<&'a Row>);

impl<'a> Tries<'a> {
    pub fn of(day: Day, games: &'a [Row]) -> Self {
        let mut tries: Vec<&Row> = games
            .iter()
            .filter(|row| row.summary.info.source == Source::Daily(day.0))
            .collect();
        tries.sort_by_key(|row| row.summary.info.played_at);
        Self(tries)
    }

    /// The first try, or else the earliest that is kept, once it is over.
    pub fn result(&self) -> Option<&'a Summary> {
        let first = self
            .0
            .iter()
            .find(|row| row.summary.info.is_first_try)
            .or(self.0.first())?;
        first.summary.is_finished().then_some(&first.summary)
    }

    /// The first that is not over.
    pub fn unfinished(&self) -> Option<GameKey> {
        self.0
            .iter()
            .find(|row| !row.summary.is_finished())
            .map(|row| row.key)
    }
}
