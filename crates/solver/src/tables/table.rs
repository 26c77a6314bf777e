//! The solved positions of one exercise.

use game2048_rules::engine::{Board, Direction};

use super::{
    Exercise,
    layer::Layer,
    moves::{Key, Moves},
};
use crate::solver::bitboard::Bits;

/// For each `Direction`, the chance of the goal with perfect play after that move. It is `None` if the move is blocked,
/// and 0 if it shifts a locked tile.
pub type PerfectChances = [Option<f32>; 4];

/// The first of the moves with the highest chance, and that chance. `None` if the game is over.
pub fn best_move(chances: PerfectChances) -> Option<(Direction, f32)> {
    let moves = Direction::ALL.into_iter().zip(chances);
    moves
        .filter_map(|(direction, chance)| Some((direction, chance?)))
        .reduce(|best, other| if other.1 > best.1 { other } else { best })
}

/// A table holds positions just after a slide, and with each one, all that its chance rests on.
pub struct Table {
    pub(super) moves: Moves,
    /// The layers, indexed by [`Moves::layer`].
    layers: Vec<Layer>,
}

impl Table {
    pub(super) fn empty(exercise: Exercise) -> Self {
        Self {
            moves: Moves::new(exercise),
            layers: Vec::new(),
        }
    }

    pub fn exercise(&self) -> Exercise {
        self.moves.exercise()
    }

    pub fn positions(&self) -> usize {
        self.layers.iter().map(Layer::len).sum()
    }

    pub fn bytes(&self) -> usize {
        self.layers.iter().map(Layer::bytes).sum()
    }

    /// The chances of a position in any orientation, or `None` if the table does not cover it.
    pub fn chances(&self, board: &Board) -> Option<PerfectChances> {
        let exercise = self.exercise();
        let orientation = exercise.orientation(board)?;
        let mut chances = [None; 4];
        for direction in Direction::ALL {
            if exercise.shifts_locked_tile(board, direction) {
                chances[direction as usize] = Some(0.0);
            } else if let Some((after, _)) = board.after(direction) {
                let view = orientation.view(&after, exercise.drill.size())?;
                let after = self.moves.pack(&view);
                chances[direction as usize] = Some(self.chance(self.moves.layer(after), after)?);
            }
        }
        Some(chances)
    }

    pub(super) fn chance(&self, layer: usize, after: Bits) -> Option<f32> {
        if self.moves.has_goal(after) {
            Some(1.0)
        } else {
            self.stored(layer, self.moves.key(after))
        }
    }

    pub(super) fn stored(&self, layer: usize, key: Key) -> Option<f32> {
        self.layers.get(layer)?.chance(key)
    }

    pub(super) fn insert(&mut self, layer: usize, entries: Vec<(Key, f32)>) {
        if self.layers.len() <= layer {
            self.layers.resize(layer + 1, Layer::default());
        }
        self.layers[layer].extend(entries);
    }
}
