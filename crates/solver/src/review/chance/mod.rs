//! The chance that a player of some style and strength makes the next big tile, on classic 4x4.
//!
//! A small neural network learnt it from the games of simulated learners of many styles. It rates
//! the board just after a slide, before the new tile.
//!
//! It also gets twelve numbers about the player's choices in this game. It hardly sees a sudden end, so its chance is capped by
//! the exact chance of surviving three more turns.

mod goal;
pub mod inputs;
pub mod manner;
pub mod measures;
pub mod model;

use std::sync::LazyLock;

use game2048_rules::engine::{Board, Direction, Odds, Size};
use model::Model;

use super::{comparing::RISK_TURNS, shapes::spawns};
use crate::solver::bitboard::{Bits, pack};

pub use goal::Chance;
pub use goal::shown_percent;
pub use manner::Manner;

/// Even random play makes a 64, so the first goal is 128.
pub(crate) const FIRST_GOAL: u8 = 7;
/// Few of the learners get past 4096, so nothing is known beyond it.
pub const LAST_GOAL: u8 = 12;

/// The factor by which the model overrates the odds, from `lab learners calibration` on tuning seeds.
const OPTIMISM: f32 = 1.28;

static MODEL: LazyLock<Model> = LazyLock::new(|| {
    Model::from_bytes(include_bytes!("../../../../../assets/chances.bin"))
        .expect("the built-in model is whole")
});

fn calibrated_chance(after: Bits, manner: &Manner) -> f32 {
    let chance = MODEL.chance(after, manner);
    chance / (chance + (1.0 - chance) * OPTIMISM)
}

/// The model hardly sees a sudden end, which can be worked out exactly: this is the chance that within
/// so many turns the safest play either makes the goal, or is still going.
fn ceiling(after: &Board, goal: u8, turns: usize) -> f64 {
    // Each turn fills at most one cell, and only a full board can be dead.
    if after.top_exponent() >= goal || after.empty_cells().count() > turns {
        return 1.0;
    }
    let safest = |board: Board| {
        let afters = Direction::ALL
            .into_iter()
            .filter_map(|direction| board.after(direction));
        let chance = |(after, _): (Board, _)| {
            if turns == 1 {
                1.0
            } else {
                ceiling(&after, goal, turns - 1)
            }
        };
        afters.map(chance).fold(0.0, f64::max)
    };
    let chances = spawns(after, Odds::Classic)
        .map(|(spawn, chance)| chance * after.with_spawn(spawn).map_or(0.0, safest));
    chances.sum()
}

/// The exponent of the next big tile.
pub fn goal_after(top: u8) -> u8 {
    top.saturating_add(1).max(FIRST_GOAL)
}

pub fn is_modelled(board: &Board, odds: Odds) -> bool {
    board.size() == Size::CLASSIC && odds == Odds::Classic && board.top_exponent() < LAST_GOAL
}

/// The chance of the next big tile after each move of a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LearnerChances {
    pub goal: u8,
    by_move: [Option<f32>; 4],
}

impl LearnerChances {
    /// `None` where there is no model.
    pub fn new(board: &Board, odds: Odds, manner: &Manner) -> Option<Self> {
        if !is_modelled(board, odds) {
            return None;
        }
        let goal = goal_after(board.top_exponent());
        let chance = |direction| {
            let (after, _) = board.after(direction)?;
            if after.top_exponent() >= goal {
                Some(1.0)
            } else {
                Some(
                    calibrated_chance(pack(&after)?, manner)
                        .min(ceiling(&after, goal, RISK_TURNS) as f32),
                )
            }
        };
        Some(Self {
            goal,
            by_move: Direction::ALL.map(chance),
        })
    }

    /// `None` if the move is blocked.
    pub fn of(&self, direction: Direction) -> Option<f32> {
        self.by_move[direction as usize]
    }

    /// The legal moves, the likeliest first.
    pub fn ranked(&self) -> Vec<(Direction, f32)> {
        let rated = |direction| Some((direction, self.of(direction)?));
        let mut moves: Vec<_> = Direction::ALL.into_iter().filter_map(rated).collect();
        moves.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        moves
    }
}
