//! The moves of an exercise, on packed boards in the standard view.

use game2048_rules::engine::Board;

use super::{Drill, Exercise};
use crate::solver::{
    bitboard::{Bits, LOW_BITS, MoveTables, tile_sum},
    rules::Rules,
};

/// Stands in for any locked tiles: all are above every goal, and no two neighbours are equal.
const LOCKED_TILES: Bits = 0xdede_eded_d000_0000;
/// A block locks the last cell of the second row, so its key has the first of the third instead.
const LAST_OF_KEY: Bits = 0xf000_0000;

/// Eight free cells: the top two rows. With the sum of the free tiles, they also tell what a ninth holds.
pub(super) type Key = u32;

pub(super) struct Moves {
    exercise: Exercise,
    tables: MoveTables,
    /// Every bit of the locked cells.
    locked: Bits,
}

impl Moves {
    pub fn new(exercise: Exercise) -> Self {
        let locked_cells = exercise.drill.locked_cells().iter();
        Self {
            exercise,
            tables: MoveTables::new(exercise.drill.size()),
            locked: locked_cells.fold(0, |mask, cell| mask | 15 << (4 * cell)),
        }
    }

    pub fn exercise(&self) -> Exercise {
        self.exercise
    }

    pub fn pack(&self, view: &Board) -> Bits {
        let cells = view.cells().iter().rev();
        let bits = cells.fold(0, |bits, &tile| bits << 4 | Bits::from(tile & 15));
        bits & !self.locked | LOCKED_TILES & self.locked
    }

    /// Half the sum of the free tiles. A slide keeps it, and a spawn adds its exponent.
    pub fn layer(&self, position: Bits) -> usize {
        half_sum(position & !self.locked)
    }

    /// A position's key, which is the same for positions that mirror each other.
    pub fn key(&self, position: Bits) -> Key {
        const LOW_NIBBLES: Key = 0x0f0f_0f0f;
        let flipped = |rows: Key| rows.rotate_left(16);
        let rows = position as Key;
        let turned = ((rows & LOW_NIBBLES) << 4 | rows >> 4 & LOW_NIBBLES).swap_bytes();
        match self.exercise.drill {
            Drill::NineCells => rows,
            Drill::CornerBlock => (position & !LAST_OF_KEY | position >> 4 & LAST_OF_KEY) as Key,
            Drill::TwoRows => rows.min(flipped(turned)),
            Drill::TwoByFour => rows.min(flipped(turned)).min(turned).min(flipped(rows)),
        }
    }

    pub fn position(&self, layer: usize, key: Key) -> Bits {
        let rows = Bits::from(key);
        let ninth_tile = 2 * (layer - half_sum(rows));
        let ninth_exponent = Bits::from(ninth_tile.checked_ilog2().unwrap_or(0));
        let (eight, ninth_cell) = match self.exercise.drill {
            Drill::CornerBlock => (rows & !LAST_OF_KEY | (rows & LAST_OF_KEY) << 4, 12),
            _ => (rows, 11),
        };
        eight | ninth_exponent << (4 * ninth_cell) | LOCKED_TILES & self.locked
    }

    /// The positions after each slide that leaves the locked tiles in place.
    pub fn afters(&self, position: Bits) -> impl Iterator<Item = Bits> {
        let afters = self.tables.slides(position).map(|(after, _)| after);
        afters
            .into_iter()
            .filter(move |&after| after != position && (after ^ position) & self.locked == 0)
    }

    /// Whether the other moves need no solving, as one makes the goal. It saves a third of the largest table.
    /// The other drills solve them all the same, since their deals were drawn with them.
    pub fn is_settled(&self, position: Bits) -> bool {
        self.exercise.drill == Drill::CornerBlock
            && self.afters(position).any(|after| self.has_goal(after))
    }

    /// The keys of those `afters` that have not made the goal.
    pub fn unfinished_keys(&self, position: Bits) -> impl Iterator<Item = Key> {
        self.afters(position)
            .filter(|&after| !self.has_goal(after))
            .map(|after| self.key(after))
    }

    pub fn spawns(&self, after: &Bits, exponent: u8) -> impl Iterator<Item = Bits> {
        self.tables.spawns(after, exponent)
    }

    pub fn empty_count(&self, position: Bits) -> usize {
        self.tables.empty_count(&position)
    }

    pub fn has_goal(&self, position: Bits) -> bool {
        let differences = position ^ (LOW_BITS * Bits::from(self.exercise.goal));
        self.tables.empty_cells(differences) != 0
    }
}

fn half_sum(tiles: Bits) -> usize {
    tile_sum(tiles) as usize / 2
}
