//! What the search needs to know about moves, for packed and for general boards.

use game2048_rules::engine::{Board, Direction, Spawn};

use super::bitboard::{Bits, MoveTables};

/// 2^64 over the golden ratio. Multiplying by it spreads a key's bits over the high end of a word.
pub(super) const HASH_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

pub trait Rules {
    type Position: Copy;

    /// The position and points after each direction that moves a tile.
    fn slides(&self, position: &Self::Position) -> [Option<(Self::Position, f32)>; 4];
    /// The position with a new tile, once for each empty cell.
    fn spawns(&self, after: &Self::Position, exponent: u8) -> impl Iterator<Item = Self::Position>;
    fn empty_count(&self, position: &Self::Position) -> usize;
    fn key(&self, position: &Self::Position) -> u64;

    /// The positions of `slides`, for a caller that may not need them all.
    fn afters(&self, position: &Self::Position) -> impl Iterator<Item = Self::Position> {
        self.slides(position)
            .into_iter()
            .flatten()
            .map(|slide| slide.0)
    }
}

impl Rules for MoveTables {
    type Position = Bits;

    #[inline(always)]
    fn slides(&self, &position: &Bits) -> [Option<(Bits, f32)>; 4] {
        MoveTables::slides(self, position).map(|slide| (slide.0 != position).then_some(slide))
    }

    #[inline(always)]
    fn spawns(&self, &after: &Bits, exponent: u8) -> impl Iterator<Item = Bits> {
        let mut empty = self.empty_cells(after);
        std::iter::from_fn(move || {
            let lowest = empty & empty.wrapping_neg();
            empty ^= lowest;
            (lowest != 0).then_some(after | (lowest * Bits::from(exponent)))
        })
    }

    fn empty_count(&self, &position: &Bits) -> usize {
        self.empty_cells(position).count_ones() as usize
    }

    #[inline(always)]
    fn key(&self, &position: &Bits) -> u64 {
        position
    }
}

/// The general path: the engine's own boards, of any shape and with any tiles.
pub(crate) struct Engine;

impl Rules for Engine {
    type Position = Board;

    fn slides(&self, board: &Board) -> [Option<(Board, f32)>; 4] {
        Direction::ALL.map(|direction| {
            board
                .after(direction)
                .map(|(after, points)| (after, points as f32))
        })
    }

    fn spawns(&self, after: &Board, exponent: u8) -> impl Iterator<Item = Board> {
        after.empty_cells().filter_map(move |cell| {
            after.with_spawn(Spawn {
                cell: cell as u8,
                exponent,
            })
        })
    }

    fn empty_count(&self, board: &Board) -> usize {
        board.empty_cells().count()
    }

    fn afters(&self, board: &Board) -> impl Iterator<Item = Board> {
        Direction::ALL
            .into_iter()
            .filter_map(|direction| Some(board.after(direction)?.0))
    }

    /// The cells themselves on boards of up to eight, and a hash of them on larger ones.
    fn key(&self, board: &Board) -> u64 {
        board.cells().chunks(8).fold(0, |key: u64, cells| {
            let mixed = key.wrapping_mul(HASH_MULTIPLIER);
            cells
                .iter()
                .fold(0, |word, &exponent| word << 8 | u64::from(exponent))
                ^ mixed
                ^ (mixed >> 29)
        })
    }
}

/// Rates a position just after a slide. A dead position is worth 0, and no value is below that.
pub trait Evaluation<Position> {
    /// Whether values are points, to which a move's own points add.
    const IN_POINTS: bool;

    /// A move that looks worse than this, beside one that is worth `best`, is not searched deeply.
    fn contender_floor(best: f32) -> f32;

    /// The share of its budget that a search spends, if its best move looks worth `best`.
    fn effort(_best: f32) -> f32 {
        1.0
    }

    fn value(&self, after: &Position) -> f32;
}
