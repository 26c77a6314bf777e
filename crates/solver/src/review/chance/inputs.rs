//! What the model is told of a position: a list of the inputs that are on, each with its share.

use super::{FIRST_GOAL, LAST_GOAL, Manner, goal_after, manner::AIMS, measures::tile_number};
use crate::solver::bitboard::{Bits, cells, symmetries};

const CELLS: usize = 16;
const PAIRS: usize = 24;
const GOALS: usize = (LAST_GOAL - FIRST_GOAL + 1) as usize;
/// A cell is also read by how far it is below the top tile, so that one shape serves every goal.
const DEPTHS: usize = 6;
const RELATIONS: usize = 10;
/// The tile sum is read in sixteenths of the goal, up to this many.
const SUMS: usize = 28;
/// A player's aims, and their leaning toward each direction.
const TRAITS: usize = AIMS + 4;
/// A trait is read between the two nearest of this many levels, from the lowest degree up to 1.
const LEVELS: usize = 6;
const LOWEST_DEGREE: f32 = -0.25;

pub(crate) const INPUTS: usize = CELLS * (LAST_GOAL as usize + DEPTHS)
    + PAIRS * RELATIONS
    + (CELLS + 1)
    + GOALS * (SUMS + 1)
    + TRAITS * LEVELS;

/// The board is turned so that its heavy tiles lie on the heavy cells of this table.
const ANCHOR: [u32; CELLS] = [32, 22, 15, 10, 16, 12, 8, 5, 6, 5, 3, 2, 2, 1, 1, 0];

/// The top tile of `after` must be below the last goal.
pub fn for_each(after: Bits, manner: &Manner, mut visit: impl FnMut(usize, f32)) {
    let Anchored { cells, directions } = anchored(after);
    let top = cells.into_iter().max().unwrap_or(0);
    let goal = goal_after(top);
    let stage = usize::from(goal - FIRST_GOAL);

    let mut first = 0;
    let mut one_of = |count: usize, index: usize| {
        visit(first + index, 1.0);
        first += count;
    };
    for (cell, &exponent) in cells.iter().enumerate() {
        one_of(LAST_GOAL.into(), exponent.into());
        one_of(DEPTHS, usize::from(top - exponent).min(DEPTHS - 1));
        if cell % 4 < 3 {
            one_of(RELATIONS, relation(exponent, cells[cell + 1]));
        }
        if cell / 4 < 3 {
            one_of(RELATIONS, relation(exponent, cells[cell + 4]));
        }
    }
    one_of(CELLS + 1, cells.iter().filter(|&&cell| cell == 0).count());
    let sum: u32 = cells.into_iter().map(tile_number).sum();
    let sixteenths = (sum >> (goal - 4)) as usize;
    one_of(GOALS, stage);
    one_of(GOALS * SUMS, stage * SUMS + sixteenths.min(SUMS - 1));

    let leanings = directions.map(|direction| manner.leanings[direction]);
    for (index, degree) in manner.aims.into_iter().chain(leanings).enumerate() {
        let share = (degree - LOWEST_DEGREE) / (1.0 - LOWEST_DEGREE);
        let place = share.clamp(0.0, 1.0) * (LEVELS - 1) as f32;
        let level = (place as usize).min(LEVELS - 2);
        let beyond = place - level as f32;
        visit(first + index * LEVELS + level, 1.0 - beyond);
        visit(first + index * LEVELS + level + 1, beyond);
    }
}

/// A position turned to one standard way round.
pub(super) struct Anchored {
    cells: [u8; CELLS],
    /// The directions that have become up, down, left and right.
    pub directions: [usize; 4],
}

pub(super) fn anchored(bits: Bits) -> Anchored {
    /// A board that has each edge marked with the number of its direction, and a cell on each edge.
    const COMPASS: Bits = 0x0110_3002_3002_0000;
    const EDGE_CELLS: [usize; 4] = [1, 13, 4, 7];
    let weight = |view: Bits| -> u32 {
        let weighted = cells(view).into_iter().zip(ANCHOR);
        weighted
            .map(|(cell, weight)| tile_number(cell) * weight)
            .sum()
    };
    let views = symmetries(bits).into_iter().zip(symmetries(COMPASS));
    let (view, compass) = views
        .max_by_key(|&(view, _)| (weight(view), view))
        .unwrap_or((bits, COMPASS));
    Anchored {
        cells: cells(view),
        directions: EDGE_CELLS.map(|cell| cells(compass)[cell].into()),
    }
}

/// Which of two neighbours are empty, or else how many doublings apart they are, up to three.
fn relation(one: u8, other: u8) -> usize {
    match (one, other) {
        (0, 0) => 7,
        (0, _) => 8,
        (_, 0) => 9,
        _ => ((i32::from(one) - i32::from(other)).clamp(-3, 3) + 3) as usize,
    }
}
