//! Finds good moves on any board.
//!
//! One expectimax search serves every shape. On 4x4 it rates positions with a trained [`Network`]
//! if it has one, and otherwise with a heuristic. 3x3 and 3x4 have small networks built in, and boards of
//! up to six cells are solved exactly.
//! A search is bounded by a count of nodes, not by time, so its answer is the same everywhere.
//!
//! A safety rule can overrule the search. In a tight spot, the solver works out each move's exact chance of surviving four,
//! three and two more turns, and never advises a move whose chance is 20 percentage points below another's.

pub mod bitboard;
mod board_solver;
pub mod endgame;
pub mod endgame_features;
mod evaluators;
pub mod exact;
pub mod formation;
mod groups;
pub mod heuristic;
pub mod layer;
pub mod memo;
pub mod network;
pub(crate) mod oblong;
pub mod piece;
pub mod points;
mod ratings;
pub mod rules;
mod search;
mod sparse;
pub mod square;
mod survival;
#[cfg(test)]
mod tests;
pub mod tuples;
pub(crate) mod unpacking;
mod weights;

use std::{fmt, sync::Arc};

use board_solver::BoardSolver;
use evaluators::Evaluators;
use game2048_rules::engine::{Board, Direction, Odds, Size, Spawn};
use search::Breadth;
use weights::TrainedWeights;

pub use network::{Network, NetworkError};
pub use piece::Piece;
pub use ratings::{Basis, Ratings};
pub(crate) use search::{Luck, larger};
pub(crate) use survival::survival;

/// How many turns ahead a tight spot is measured. Where these disagree, the first wins.
const TIGHT_SPOT_TURNS: [usize; 3] = [4, 3, 2];
/// A move that is this much less likely than another to get through them is never advised.
const TIGHT_SPOT_GAP: f64 = 0.2;

/// The most positions that one search looks at, counted at the network's cost for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(u32);

impl Budget {
    /// The budget for playing whole games: about half a millisecond a move.
    pub const PLAY: Self = Self(10_000);
    /// The budget for autoplay that pauses between moves: one or two milliseconds a move.
    #[doc(hidden)]
    pub const UNHURRIED: Self = Self(50_000);
    /// The budget for a single answer: ten to thirty milliseconds.
    pub const HINT: Self = Self(200_000);

    /// A budget of this many nodes. Even at 0, each move is looked at once.
    pub const fn nodes(nodes: u32) -> Self {
        Self(if nodes < 1 << 30 { nodes } else { 1 << 30 })
    }
}

/// The search, with the tables that it keeps between moves.
pub struct Solver {
    weights: TrainedWeights,
    board_solver: Option<BoardSolver>,
}

impl Solver {
    /// A solver without the 4x4 network.
    pub fn new() -> Self {
        Self {
            weights: TrainedWeights::with_small_networks(None),
            board_solver: None,
        }
    }

    /// A solver that uses `network` on 4x4.
    pub fn with_network(network: impl Into<Arc<Network>>) -> Self {
        Self {
            weights: TrainedWeights::with_small_networks(Some(network.into())),
            board_solver: None,
        }
    }

    /// A solver that is given its weights by [`add_piece`](Self::add_piece). A program that makes no
    /// other kind carries none.
    #[doc(hidden)]
    pub fn without_weights() -> Self {
        Self {
            weights: TrainedWeights::default(),
            board_solver: None,
        }
    }

    /// Unpacks and checks a piece's file, for a solver that was made without weights.
    #[doc(hidden)]
    pub fn add_piece(&mut self, piece: Piece, file: Vec<u8>) -> Result<(), NetworkError> {
        self.board_solver = None;
        self.weights.add(piece, file)
    }

    /// Rates all four moves.
    pub fn rate(&mut self, board: &Board, odds: Odds, budget: Budget) -> Ratings {
        self.search(board, odds, budget, Breadth::Every)
    }

    /// The move to play, or `None` if the game is over. Stronger than [`rate`](Self::rate) for the
    /// same time, as it spends none on moves that are clearly worse.
    pub fn best_move(&mut self, board: &Board, odds: Odds, budget: Budget) -> Option<Direction> {
        self.search(board, odds, budget, Breadth::Contenders).best
    }

    /// Weighs the spawn that followed a slide, which was rated on `basis`.
    pub(crate) fn luck(&mut self, after: &Board, spawn: Spawn, odds: Odds, basis: Basis) -> Luck {
        self.board_solver(after.size(), odds)
            .luck(after, spawn, basis)
    }

    #[doc(hidden)]
    pub fn try_weights(&mut self, size: Size, odds: Odds, weights: heuristic::Weights) {
        let evaluators = Evaluators::without_networks(size, weights);
        self.board_solver = Some(BoardSolver::new(size, odds, evaluators));
    }

    fn board_solver(&mut self, size: Size, odds: Odds) -> &mut BoardSolver {
        // The old tables go first, so that the new ones can have their memory.
        self.board_solver
            .take_if(|solver| !solver.is_for(size, odds));
        self.board_solver.get_or_insert_with(|| {
            BoardSolver::new(size, odds, Evaluators::new(size, &self.weights))
        })
    }

    fn search(&mut self, board: &Board, odds: Odds, budget: Budget, breadth: Breadth) -> Ratings {
        let board_solver = self.board_solver(board.size(), odds);
        let ratings @ Ratings { values, basis, .. } = board_solver.values(board, budget.0, breadth);
        let best = highest(values).map(|best| {
            if basis == Basis::Exact {
                best
            } else {
                safe_enough(board, board_solver, values, best)
            }
        });
        Ratings { best, ..ratings }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("network", &self.weights.classic)
            .finish_non_exhaustive()
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

fn highest(values: [Option<f32>; 4]) -> Option<Direction> {
    let rated = Direction::ALL
        .into_iter()
        .filter(|&direction| values[direction as usize].is_some());
    rated.reduce(|best, other| {
        if values[other as usize] > values[best as usize] {
            other
        } else {
            best
        }
    })
}

/// `choice`, unless it is far likelier than another move to end the game soon.
fn safe_enough(
    board: &Board,
    board_solver: &BoardSolver,
    values: [Option<f32>; 4],
    choice: Direction,
) -> Direction {
    let chance = |direction, turns| {
        board
            .after(direction)
            .map(|(after, _)| board_solver.survival(&after, turns))
    };
    if chance(choice, TIGHT_SPOT_TURNS[0]) > Some(1.0 - TIGHT_SPOT_GAP) {
        return choice;
    }
    // A move that the search dropped has no value, but may be the only safe one.
    let mut safe = values.map(|value| value.or(Some(0.0)));
    for turns in TIGHT_SPOT_TURNS {
        let chances = Direction::ALL
            .map(|direction| safe[direction as usize].and_then(|_| chance(direction, turns)));
        let safest = chances.into_iter().flatten().fold(0.0, f64::max);
        for (value, chance) in safe.iter_mut().zip(chances) {
            if chance.is_none_or(|chance| chance <= safest - TIGHT_SPOT_GAP) {
                *value = None;
            }
        }
    }
    highest(safe).unwrap_or(choice)
}
