//! What the simulated learners like to see on the board. Home is the top left.

use game2048_solver::{
    review::chance::measures::{LineMeasures, empty_count, mean_cell_weight},
    solver::bitboard::{Bits, cells},
};
use rand::RngExt;

use super::learners::Random;

const SLOPE_WEIGHTS: [u32; 16] = [12, 8, 6, 5, 7, 5, 3, 2, 3, 2, 1, 0, 1, 0, 0, 0];
const SNAKE_WEIGHTS: [u32; 16] = [24, 16, 12, 9, 3, 4, 5, 6, 2, 2, 1, 1, 0, 0, 0, 0];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// Swipes toward one corner, and hardly looks.
    Swiper,
    /// Merges whatever can be merged, anywhere.
    Merger,
    /// Pulls the big tiles toward one corner.
    Corner,
    /// Lays them in a snake from one corner.
    Snake,
    /// Keeps each line in order, with no corner in mind.
    Tidy,
    /// A little of each of those.
    Mixed,
    /// Never swipes away from one edge, and keeps it full. No training or tuning has seen it.
    EdgeKeeper,
}

/// What each thing is worth, in empty cells.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tastes {
    room: f32,
    pairs: f32,
    slope: f32,
    snake: f32,
    order: f32,
    smoothness: f32,
    edge: f32,
    /// The liking for each direction, whatever the board.
    pub leanings: [f32; 4],
}

impl Style {
    pub const TRAINED: [Self; 6] = [
        Self::Swiper,
        Self::Merger,
        Self::Corner,
        Self::Snake,
        Self::Tidy,
        Self::Mixed,
    ];

    pub fn tastes(self) -> Tastes {
        let plain = Tastes {
            room: 1.0,
            ..Tastes::default()
        };
        match self {
            Self::Swiper => Tastes {
                room: 0.6,
                leanings: [2.0, -4.0, 2.0, 0.0],
                ..plain
            },
            Self::Merger => Tastes {
                pairs: 0.5,
                ..plain
            },
            Self::Corner => Tastes {
                pairs: 0.3,
                slope: 2.0,
                leanings: [0.5, -2.0, 0.5, 0.0],
                ..plain
            },
            Self::Snake => Tastes {
                snake: 1.5,
                order: 0.04,
                smoothness: 0.2,
                ..plain
            },
            Self::Tidy => Tastes {
                pairs: 0.5,
                order: 0.08,
                ..plain
            },
            Self::Mixed => Tastes {
                pairs: 0.3,
                slope: 0.5,
                snake: 0.3,
                order: 0.015,
                smoothness: 0.08,
                leanings: [0.2, -3.0, 0.2, 0.0],
                ..plain
            },
            Self::EdgeKeeper => Tastes {
                room: 0.7,
                pairs: 0.4,
                edge: 1.0,
                leanings: [0.0, -40.0, 0.5, 0.0],
                ..plain
            },
        }
    }
}

impl Tastes {
    /// No two learners of one style are quite alike.
    pub fn varied(self, random: &mut Random) -> Self {
        let mut factor = || random.random_range(0.2..1.8);
        let firmness = factor();
        Self {
            pairs: self.pairs * factor(),
            slope: self.slope * factor(),
            snake: self.snake * factor(),
            order: self.order * factor(),
            smoothness: self.smoothness * factor(),
            edge: self.edge * factor(),
            leanings: self.leanings.map(|leaning| leaning * firmness),
            ..self
        }
    }

    pub fn worth(&self, board: Bits) -> f32 {
        let measures = LineMeasures::of(board);
        let mut worth = self.room * empty_count(board) + self.pairs * f32::from(measures.pairs)
            - self.order * f32::from(measures.disorder)
            - self.smoothness * f32::from(measures.roughness);
        for (taste, weights) in [(self.slope, &SLOPE_WEIGHTS), (self.snake, &SNAKE_WEIGHTS)] {
            if taste > 0.0 {
                worth += taste * mean_cell_weight(board, weights);
            }
        }
        if self.edge > 0.0 {
            let tiles = cells(board).into_iter().take(4).filter(|&cell| cell > 0);
            worth += self.edge * tiles.map(|cell| 1.0 + 0.6 * f32::from(cell)).sum::<f32>();
        }
        worth
    }
}
