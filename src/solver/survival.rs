//! The exact chance of getting through the next few turns.

use super::rules::{Engine, Rules};
use crate::engine::{Board, Direction, Odds};

/// The chance that the game is still going after `turns` more spawns, when every move between
/// them is the safest one. `after` is a board just after a slide.
pub(crate) fn survival(after: &Board, odds: Odds, turns: usize) -> f64 {
    let empty = after.empty_cells().count();
    // Each turn fills at most one cell, and only a full board can be dead.
    if turns == 0 || empty > turns {
        return 1.0;
    }
    let mut sum = 0.0;
    for (exponent, chance) in odds.chances() {
        for board in Engine.spawns(after, exponent) {
            let mut safest: f64 = 0.0;
            for (after, _) in Direction::ALL
                .iter()
                .filter_map(|&direction| board.after(direction))
            {
                safest = safest.max(survival(&after, odds, turns - 1));
                if safest > 1.0 - 1e-12 {
                    break;
                }
            }
            sum += chance * safest;
        }
    }
    sum / empty as f64
}
