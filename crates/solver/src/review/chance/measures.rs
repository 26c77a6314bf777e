//! Plain measures of a 4x4 position, of the kind that a person goes by.

use std::sync::LazyLock;

use game2048_rules::engine::{Direction, Size};

use crate::solver::bitboard::{
    Bits, LINES, MoveTables, cells, line_table, lines, transpose, unpack_line,
};

pub static MOVES: LazyLock<MoveTables> = LazyLock::new(|| MoveTables::new(Size::CLASSIC));
static BY_LINE: LazyLock<Box<[LineMeasures; LINES]>> =
    LazyLock::new(|| line_table(LineMeasures::of_line));

/// The measures of one line, or their sums over the rows and columns of a board.
#[derive(Clone, Copy, Default)]
pub struct LineMeasures {
    /// Equal neighbours.
    pub pairs: i16,
    /// The doublings between neighbouring tiles.
    pub roughness: i16,
    /// How far each line is from rising or falling all the way.
    pub disorder: i16,
}

impl LineMeasures {
    pub fn of(board: Bits) -> Self {
        let mut sum = Self::default();
        for line in lines(board).into_iter().chain(lines(transpose(board))) {
            let line = BY_LINE[line];
            sum.pairs += line.pairs;
            sum.roughness += line.roughness;
            sum.disorder += line.disorder;
        }
        sum
    }

    fn of_line(line: usize) -> Self {
        let cells = unpack_line(line).map(i16::from);
        let (mut measures, mut rising, mut falling) = (Self::default(), 0, 0);
        for (one, next) in cells.into_iter().zip(cells.into_iter().skip(1)) {
            if one > 0 && next > 0 {
                measures.pairs += i16::from(one == next);
                measures.roughness += (one - next).abs();
            }
            rising += (next * next - one * one).max(0);
            falling += (one * one - next * next).max(0);
        }
        Self {
            disorder: rising.min(falling),
            ..measures
        }
    }
}

/// The number on a tile, or 0 for an empty cell.
pub(crate) fn tile_number(exponent: u8) -> u32 {
    (1 << exponent) & !1
}

pub fn empty_count(board: Bits) -> f32 {
    MOVES.empty_cells(board).count_ones() as f32
}

/// Each cell counts by the number on its tile, so this is high when big tiles lie on heavy cells.
pub fn mean_cell_weight(board: Bits, weights: &[u32; 16]) -> f32 {
    let (mut weighted, mut sum) = (0, 0);
    for (cell, weight) in cells(board).into_iter().zip(weights) {
        weighted += tile_number(cell) * weight;
        sum += tile_number(cell);
    }
    weighted as f32 / sum as f32
}

/// Each move, with the board that it leaves.
pub fn legal_moves(board: Bits) -> impl Iterator<Item = (Direction, Bits)> {
    let slides = MOVES.slides(board);
    let moves = Direction::ALL
        .into_iter()
        .map(move |direction| (direction, slides[direction as usize].0));
    moves.filter(move |&(_, after)| after != board)
}
