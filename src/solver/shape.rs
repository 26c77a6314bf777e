//! The tables for one size and odds, and the choice of path and evaluation for a position.

use super::{
    Basis, Network,
    bitboard::{self, MoveTables},
    exact::{self, Exact},
    heuristic::{Heuristic, PackedHeuristic, Weights},
    rules::{Engine, Rules},
    search::{Breadth, Search, Table},
};
use crate::engine::{Board, Odds, Size, Spawn};

/// The packed heuristic's nodes in the time of one of the network's.
const PACKED_NODES: u32 = 3;

pub(crate) struct Shape {
    size: Size,
    odds: Odds,
    heuristic: Heuristic,
    packed: Option<(MoveTables, PackedHeuristic)>,
    exact: Exact,
}

impl Shape {
    pub fn new(size: Size, odds: Odds, weights: Weights) -> Self {
        let heuristic = Heuristic::new(size, weights);
        let can_pack = size.rows() <= 4 && size.cols() <= 4 && size.cells() > exact::MAX_CELLS;
        let packed = can_pack.then(|| (MoveTables::new(size), PackedHeuristic::new(size, &heuristic)));
        Self { size, odds, heuristic, packed, exact: Exact::new(odds.chances()[1].1) }
    }

    pub fn reuse(kept: &mut Option<Self>, size: Size, odds: Odds) -> &mut Self {
        kept.take_if(|shape| (shape.size, shape.odds) != (size, odds));
        kept.get_or_insert_with(|| Self::new(size, odds, Weights::for_size(size)))
    }

    pub fn values(
        &mut self,
        board: &Board,
        network: Option<&Network>,
        table: &mut Table,
        budget: u32,
        breadth: Breadth,
    ) -> ([Option<f32>; 4], Basis) {
        if self.size.cells() <= exact::MAX_CELLS {
            return (self.exact.values(&Engine, board), Basis::Exact);
        }
        let four = self.four_chance();
        let Some(((moves, heuristic), bits)) = self.packed.as_ref().zip(bitboard::pack(board)) else {
            // A general node costs about as much as one packed node for each of its cells.
            let budget = budget * PACKED_NODES / self.size.cells() as u32;
            return (
                Search::new(&Engine, &self.heuristic, table, four).run(board, budget, breadth),
                Basis::Heuristic,
            );
        };
        let knows = |network: &&Network| {
            Rules::slides(moves, &bits).iter().flatten().any(|slide| network.knows(slide.0))
        };
        match network.filter(|_| self.size == Size::CLASSIC).filter(knows) {
            Some(network) => {
                (Search::new(moves, network, table, four).run(&bits, budget, breadth), Basis::Network)
            }
            None => {
                (Search::new(moves, heuristic, table, four).run(&bits, budget * PACKED_NODES, breadth), Basis::Heuristic)
            }
        }
    }

    pub fn luck(
        &mut self,
        after: &Board,
        spawn: Spawn,
        network: Option<&Network>,
        table: &mut Table,
    ) -> (f32, f32) {
        let spawned = after.with_spawn(spawn).unwrap_or(*after);
        if self.size.cells() <= exact::MAX_CELLS {
            return (
                self.exact.best_move(&Engine, &spawned) as f32,
                self.exact.after_slide(&Engine, after) as f32,
            );
        }
        let (four, exponent) = (self.four_chance(), spawn.exponent);
        match (&self.packed, bitboard::pack(after).zip(bitboard::pack(&spawned)), network) {
            (Some((moves, _)), Some((after, spawned)), Some(network)) => {
                Search::new(moves, network, table, four).luck(&after, &spawned, exponent, 2)
            }
            (Some((moves, heuristic)), Some((after, spawned)), None) => {
                Search::new(moves, heuristic, table, four).luck(&after, &spawned, exponent, 3)
            }
            _ => Search::new(&Engine, &self.heuristic, table, four).luck(after, &spawned, exponent, 1),
        }
    }

    fn four_chance(&self) -> f32 {
        self.odds.chances()[1].1 as f32
    }
}
