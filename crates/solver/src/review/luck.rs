//! What a new tile gave or took, in the units of a move's cost.

use game2048_rules::engine::{Board, Odds, Spawn};

use super::{
    chance::{LearnerChances, Manner},
    shapes,
};
use crate::solver::Luck;

pub(super) fn to_solver(luck: Luck, stake: f32) -> f32 {
    (luck.came - luck.expected) / stake
}

/// The chance after the tile that came, less the mean over all that could have come.
pub(super) fn to_learner(after: &Board, came: Spawn, odds: Odds, manner: &Manner) -> f32 {
    let best_chance = |board: Board| {
        let chances = LearnerChances::new(&board, odds, manner)?;
        chances.ranked().first().map(|&(_, chance)| chance)
    };
    let chance = |spawn| after.with_spawn(spawn).and_then(best_chance).unwrap_or(0.0);
    let weighted = shapes::spawns(after, odds).map(|(spawn, weight)| weight as f32 * chance(spawn));
    chance(came) - weighted.sum::<f32>()
}
