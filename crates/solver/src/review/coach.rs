//! Which moves the coach holds back, and how often.

use game2048_rules::engine::Direction;

use super::{Advice, Grade, Judgement};

/// The coach speaks at most twice in 100 moves.
const QUIET_MOVES: usize = 50;

pub fn is_rested(warned_at: Option<usize>, moves: usize) -> bool {
    warned_at.is_none_or(|warned_at| moves.abs_diff(warned_at) >= QUIET_MOVES)
}

/// The judgement of a move, if the hint's advice has it as a blunder.
pub fn blunder(advice: &Advice, direction: Direction) -> Option<&Judgement> {
    advice
        .of(direction)
        .filter(|judgement| judgement.grade == Grade::Blunder)
}
