//! The exact chance of getting through the next few turns.

use game2048_rules::engine::{Board, Odds};

use super::rules::{Engine, Rules};

/// Rounding can leave a sum of chances just short of 1.
const ALL_BUT_CERTAIN: f64 = 1.0 - 1e-12;

/// The chance that the game is still going after `turns` more spawns, when every move between
/// them is the safest one. `after` is a board just after a slide.
pub(crate) fn survival(after: &Board, odds: Odds, turns: usize) -> f64 {
    survival_by(&Engine, after, odds, turns)
}

pub(super) fn survival_by<R: Rules>(
    rules: &R,
    after: &R::Position,
    odds: Odds,
    turns: usize,
) -> f64 {
    let empty = rules.empty_count(after);
    // Each turn fills at most one cell, and only a full board can be dead.
    if turns == 0 || empty > turns {
        return 1.0;
    }
    let mut sum = 0.0;
    for (exponent, chance) in odds.chances() {
        for position in rules.spawns(after, exponent) {
            let mut safest: f64 = 0.0;
            for after in rules.afters(&position) {
                safest = safest.max(survival_by(rules, &after, odds, turns - 1));
                if safest > ALL_BUT_CERTAIN {
                    break;
                }
            }
            sum += chance * safest;
        }
    }
    sum / empty as f64
}
