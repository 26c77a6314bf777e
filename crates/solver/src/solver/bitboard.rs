//! The fast path: boards up to 4x4 as sixteen nibbles, moved by tables that the engine fills.

use game2048_rules::engine::{Board, Size, collapse, tile_value};

/// Row `r`, column `c` is the nibble at bit `16 * r + 4 * c`, whatever the size.
pub type Bits = u64;

pub(crate) const LOW_BITS: Bits = 0x1111_1111_1111_1111;
pub(crate) const LINES: usize = 1 << 16;

/// The highest exponent in a position that the fast path takes. One more can be made in a search.
pub(super) const HIGHEST_ROOT: u8 = 14;
/// A gap among smaller tiles would soon be filled by a spawn or a merge, so it cannot be closed.
const LOWEST_GAP: u8 = 5;

#[inline(always)]
pub(crate) fn transpose(bits: Bits) -> Bits {
    let near = (bits ^ (bits >> 12)) & 0x0000_f0f0_0000_f0f0;
    let bits = bits ^ near ^ (near << 12);
    let far = (bits ^ (bits >> 24)) & 0x0000_0000_ff00_ff00;
    bits ^ far ^ (far << 24)
}

/// The eight symmetries of a 4x4 position.
#[inline(always)]
pub(crate) fn symmetries(bits: Bits) -> [Bits; 8] {
    let half_turn = |bits: Bits| swap_nibbles(bits.swap_bytes());
    let (a, b) = (bits, half_turn(bits));
    let (c, d) = (transpose(a), half_turn(transpose(a)));
    [
        a,
        b,
        flip_rows(a),
        flip_rows(b),
        c,
        d,
        flip_rows(c),
        flip_rows(d),
    ]
}

/// Each row of four cells, from its other end.
#[inline(always)]
pub(crate) fn mirror(bits: Bits) -> Bits {
    flip_rows(swap_nibbles(bits.swap_bytes()))
}

/// The rows of a position that has three, from the last.
#[inline(always)]
pub(crate) fn flip_three_rows(bits: Bits) -> Bits {
    flip_rows(bits) >> 16
}

#[inline(always)]
fn swap_nibbles(bits: Bits) -> Bits {
    const LOW: Bits = 0x0f0f_0f0f_0f0f_0f0f;
    (bits & LOW) << 4 | (bits >> 4) & LOW
}

#[inline(always)]
fn flip_rows(bits: Bits) -> Bits {
    const EVEN: Bits = 0x0000_ffff_0000_ffff;
    let bits = bits.rotate_left(32);
    (bits & EVEN) << 16 | (bits >> 16) & EVEN
}

#[inline(always)]
pub(crate) fn lines(bits: Bits) -> [usize; 4] {
    [0, 16, 32, 48].map(|shift| usize::from((bits >> shift) as u16))
}

pub(crate) fn unpack_line(line: usize) -> [u8; 4] {
    [0, 4, 8, 12].map(|shift| (line >> shift) as u8 & 15)
}

/// The exponents in reading order, as on 4x4.
pub fn cells(bits: Bits) -> [u8; 16] {
    std::array::from_fn(|cell| (bits >> (4 * cell)) as u8 & 15)
}

/// The exponent of the highest tile.
pub fn top(bits: Bits) -> u8 {
    cells(bits).into_iter().max().unwrap_or(0)
}

/// The sum of the tiles' values.
pub fn tile_sum(bits: Bits) -> u64 {
    cells(bits).into_iter().map(tile_value).sum()
}

fn pack_line(cells: [u8; 4]) -> u16 {
    cells
        .iter()
        .rev()
        .fold(0, |line, &exponent| line << 4 | u16::from(exponent))
}

/// A table with one entry for each packed line.
pub(crate) fn line_table<T>(entry: impl Fn(usize) -> T) -> Box<[T; LINES]> {
    let table: Box<[T]> = (0..LINES).map(entry).collect();
    table
        .try_into()
        .unwrap_or_else(|_| unreachable!("one entry was made for each line"))
}

/// Packs a board of at most 4x4. Tiles past 16384 are brought within range by closing the highest
/// gaps in the run of exponents, which keeps equal tiles equal and unequal ones unequal.
pub fn pack(board: &Board) -> Option<Bits> {
    let size = board.size();
    if size.rows() > 4 || size.cols() > 4 {
        return None;
    }
    let mut cells = board.cells().to_vec();
    for top in (HIGHEST_ROOT + 1..=board.top_exponent()).rev() {
        let gap = (LOWEST_GAP..top)
            .rev()
            .find(|exponent| !cells.contains(exponent))?;
        cells
            .iter_mut()
            .filter(|exponent| **exponent > gap)
            .for_each(|exponent| *exponent -= 1);
    }
    Some(cells.iter().enumerate().fold(0, |bits, (cell, &exponent)| {
        bits | Bits::from(exponent) << shift(size, cell)
    }))
}

fn shift(size: Size, cell: usize) -> usize {
    let (row, col) = size.locate(cell);
    16 * row + 4 * col
}

#[derive(Clone, Copy)]
struct LineMoves {
    toward_start: u16,
    toward_end: u16,
    /// The points of a slide, which are the same both ways: a run of equal tiles makes as many pairs from either end.
    points: f32,
}

impl LineMoves {
    fn new(line: usize, len: usize) -> Self {
        let cells = unpack_line(line);
        let forward = collapse(&cells[..len]);
        if forward.cells().contains(&16) {
            // 65536 does not fit a nibble. No search gets this far from a packed position.
            return Self {
                toward_start: line as u16,
                toward_end: line as u16,
                points: 0.0,
            };
        }
        let (mut start, mut end) = ([0; 4], cells);
        start[..len].copy_from_slice(forward.cells());
        end[..len].reverse();
        let backward = collapse(&end[..len]);
        end[..len].copy_from_slice(backward.cells());
        end[..len].reverse();
        Self {
            toward_start: pack_line(start),
            toward_end: pack_line(end),
            points: forward.points() as f32,
        }
    }
}

/// The moves of one board size.
pub struct MoveTables {
    rows: Box<[LineMoves; LINES]>,
    /// `None` on a square board, where sharing the row table saves cache.
    cols: Option<Box<[LineMoves; LINES]>>,
    on_board: Bits,
}

impl MoveTables {
    pub fn new(size: Size) -> Self {
        let table = |len: usize| line_table(|line| LineMoves::new(line, len));
        Self {
            rows: table(size.cols()),
            cols: (size.rows() != size.cols()).then(|| table(size.rows())),
            on_board: (0..size.cells()).fold(0, |mask, cell| mask | 1 << shift(size, cell)),
        }
    }

    /// The board and points after each direction, in the order of `Direction::ALL`.
    #[inline(always)]
    pub fn slides(&self, bits: Bits) -> [(Bits, f32); 4] {
        let both_ways = |table: &[LineMoves; LINES], bits: Bits| {
            let (mut start, mut end, mut points) = (0, 0, 0.0);
            for (index, line) in lines(bits).into_iter().enumerate() {
                let moves = table[line];
                start |= Bits::from(moves.toward_start) << (16 * index);
                end |= Bits::from(moves.toward_end) << (16 * index);
                points += moves.points;
            }
            (start, end, points)
        };
        let (left, right, across) = both_ways(&self.rows, bits);
        let (up, down, along) =
            both_ways(self.cols.as_ref().unwrap_or(&self.rows), transpose(bits));
        [
            (transpose(up), along),
            (transpose(down), along),
            (left, across),
            (right, across),
        ]
    }

    /// The lowest bit of each empty cell.
    #[inline(always)]
    pub fn empty_cells(&self, bits: Bits) -> Bits {
        let any = bits | bits >> 2;
        !(any | any >> 1) & self.on_board
    }
}
