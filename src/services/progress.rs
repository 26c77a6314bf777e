//! How a player is getting on: their level, and how well their games have kept a habit.

use game2048_solver::review::{Habit, Level};

use crate::saves::{Row, Statistics, Storage};

pub(crate) fn level(statistics: &Statistics) -> Option<Level> {
    let tops: Vec<u8> = statistics
        .latest
        .iter()
        .map(|row| row.summary.outcome.top)
        .collect();
    Level::after(&tops)
}

/// The last `count` finished games, oldest first, each with the percentage of its moves that kept the habit.
pub(crate) async fn held(
    habit: Habit,
    statistics: &Statistics,
    count: usize,
    storage: &Storage,
) -> Vec<(Row, u8)> {
    let mut games = Vec::new();
    for row in &statistics.latest[statistics.latest.len().saturating_sub(count)..] {
        if let Ok(game) = storage.game(row.key).await {
            games.push((row.clone(), habit.held_in(&game.record)));
        }
    }
    games
}
