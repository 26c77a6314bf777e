//! A rating for any board, with nothing to download: the product of the health of its lines.
//!
//! A product of factors between 0 and 1 behaves like a chance of survival. It never falls below a
//! dead board's 0, and the ratio of two values means the same early and late in a game.

use game2048_rules::engine::{Board, Direction, Lane, Size};

use super::{
    bitboard::{Bits, LINES, line_table, lines, transpose, unpack_line},
    rules::Evaluation,
};

/// A move that looks worse than the best by more than this share is not searched deeply.
const CONTENDER_GAP: f32 = 0.15;
/// A board of up to this many cells is always short of room, and has weights of its own.
const MOST_CRAMPED_CELLS: usize = 12;
/// The exponent of the tile whose mass is 1, whatever the power.
const UNIT_MASS_EXPONENT: f32 = 8.0;
/// Masses are rounded to this many steps in 1. That hides the last bit of `powf`, which differs
/// between platforms.
const MASS_STEPS: f32 = 4096.0;

/// What costs a line its health. `lab tune` searches for these.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// The penalty for each tile.
    pub tile: f32,
    /// The penalty for each tile by its mass, so that merging large tiles pays.
    pub mass: f32,
    /// The penalty for the mass that runs against the line's order.
    pub disorder: f32,
    /// The penalty for each rank of difference between neighbours.
    pub roughness: f32,
    /// The penalty for each two neighbours that differ.
    pub mismatch: f32,
    /// The penalty for the mass of tiles away from the ends of the line.
    pub inland: f32,
    /// How much a line inside the board counts, beside one along an edge.
    pub inner_line: f32,
    /// The mass of a tile is its exponent to this power.
    pub power: f32,
}

impl Weights {
    pub fn for_size(size: Size) -> Self {
        if size.cells() <= MOST_CRAMPED_CELLS {
            Self {
                tile: 0.0075,
                mass: 0.24,
                disorder: 0.68,
                roughness: 0.0048,
                mismatch: 0.014,
                inland: 0.036,
                inner_line: 0.9,
                power: 2.65,
            }
        } else {
            Self {
                tile: 0.01,
                mass: 0.04,
                disorder: 0.28,
                roughness: 0.003,
                mismatch: 0.005,
                inland: 0.055,
                inner_line: 1.0,
                power: 2.5,
            }
        }
    }
}

pub(crate) struct Heuristic {
    weights: Weights,
    masses: [f32; 64],
    /// Keeps the product of many lines within range of an `f32`.
    scale: f32,
}

impl Heuristic {
    pub fn new(size: Size, weights: Weights) -> Self {
        // Past 32768 a rank adds no more than the last one did, or a huge tile would drown the rest.
        let mass = |exponent: f32| (exponent / UNIT_MASS_EXPONENT).powf(weights.power);
        let slope = mass(15.0) - mass(14.0);
        let masses = std::array::from_fn(|rank| {
            mass(rank.min(15) as f32) + slope * rank.saturating_sub(15) as f32
        });
        let masses = masses.map(|mass: f32| (mass * MASS_STEPS).round() / MASS_STEPS);
        Self {
            weights,
            masses,
            scale: (16.0 / size.cells() as f32).min(1.0),
        }
    }

    fn share(&self, line: usize, lines: usize) -> f32 {
        if line == 0 || line + 1 == lines {
            1.0
        } else {
            self.weights.inner_line
        }
    }

    fn line_cost(&self, line: &[u8]) -> f32 {
        let Weights {
            tile,
            mass,
            disorder,
            roughness,
            mismatch,
            inland,
            ..
        } = self.weights;
        let mass_of = |exponent: u8| self.masses[usize::from(exponent).min(63)];
        let (mut cost, mut rising, mut falling, mut last_tile) = (0.0, 0.0, 0.0, 0);
        for (position, &exponent) in line.iter().enumerate() {
            if position > 0 {
                let step = mass_of(exponent) - mass_of(line[position - 1]);
                if step > 0.0 {
                    rising += step;
                } else {
                    falling -= step;
                }
            }
            if exponent > 0 {
                let is_inland = position > 0 && position + 1 < line.len();
                cost += tile + (mass + if is_inland { inland } else { 0.0 }) * mass_of(exponent);
                if last_tile > 0 && last_tile != exponent {
                    cost += mismatch + roughness * f32::from(last_tile.abs_diff(exponent));
                }
                last_tile = exponent;
            }
        }
        self.scale * (cost + disorder * if rising < falling { rising } else { falling })
    }
}

/// Close to `exp(-cost)`, in arithmetic that gives the same bits on every platform.
fn health(cost: f32) -> f32 {
    let root = 1.0 / (1.0 + cost / 16.0);
    (0..4).fold(root, |power, _| power * power)
}

impl Evaluation<Board> for Heuristic {
    const IN_POINTS: bool = false;

    fn contender_floor(best: f32) -> f32 {
        PackedHeuristic::contender_floor(best)
    }

    fn value(&self, after: &Board) -> f32 {
        let size = after.size();
        let cost = |direction: Direction, count: usize| -> f32 {
            let lane_cost = |lane: Lane| self.line_cost(&lane.read(after.cells())[..lane.len]);
            size.lanes(direction)
                .enumerate()
                .map(|(index, lane)| self.share(index, count) * lane_cost(lane))
                .sum()
        };
        health(cost(Direction::Left, size.rows()) + cost(Direction::Up, size.cols()))
    }
}

/// The heuristic as a lookup table, for packed boards.
pub(crate) struct PackedHeuristic {
    rows: Box<[f32; LINES]>,
    cols: Box<[f32; LINES]>,
    /// What the second and third row count for, and then the second and third column.
    shares: [[f32; 2]; 2],
}

impl PackedHeuristic {
    pub fn new(size: Size, heuristic: &Heuristic) -> Self {
        let table = |len: usize| line_table(|line| heuristic.line_cost(&unpack_line(line)[..len]));
        let shares =
            [size.rows(), size.cols()].map(|lines| [1, 2].map(|line| heuristic.share(line, lines)));
        Self {
            rows: table(size.cols()),
            cols: table(size.rows()),
            shares,
        }
    }
}

impl Evaluation<Bits> for PackedHeuristic {
    const IN_POINTS: bool = false;

    fn contender_floor(best: f32) -> f32 {
        best * (1.0 - CONTENDER_GAP)
    }

    #[inline(always)]
    fn value(&self, &after: &Bits) -> f32 {
        let sum = |table: &[f32; LINES], bits: Bits, [second, third]: [f32; 2]| {
            let [a, b, c, d] = lines(bits);
            (table[a] + second * table[b]) + (third * table[c] + table[d])
        };
        health(
            sum(&self.rows, after, self.shares[0])
                + sum(&self.cols, transpose(after), self.shares[1]),
        )
    }
}
