//! The tables for one size and odds, and the choice of path and evaluation for a position.

use super::{
    Basis, Network,
    bitboard::{self, MoveTables},
    exact::{self, Exact},
    heuristic::{Heuristic, PackedHeuristic, Weights},
    rules::{Engine, Rules},
    search::{Breadth, Search, Table},
    small::{self, SmallNetwork},
};
use crate::engine::{Board, Odds, Size, Spawn};

/// The packed heuristic's nodes in the time of one of the network's.
const PACKED_NODES: u32 = 3;

pub(crate) struct Shape {
    size: Size,
    odds: Odds,
    heuristic: Heuristic,
    packed: Option<(MoveTables, PackedHeuristic)>,
    pub small: Option<SmallNetwork>,
    exact: Exact,
}

impl Shape {
    pub fn new(size: Size, odds: Odds, weights: Weights) -> Self {
        let heuristic = Heuristic::new(size, weights);
        let can_pack = size.rows() <= 4 && size.cols() <= 4 && size.cells() > exact::MAX_CELLS;
        let packed = can_pack.then(|| {
            (
                MoveTables::new(size),
                PackedHeuristic::new(size, &heuristic),
            )
        });
        let small = ((size.rows(), size.cols()) == (3, 3))
            .then(SmallNetwork::bundled)
            .flatten();
        Self {
            size,
            odds,
            heuristic,
            packed,
            small,
            exact: Exact::new(odds.chances()[1].1),
        }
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
        let Some(((moves, heuristic), bits)) = self.packed.as_ref().zip(bitboard::pack(board))
        else {
            // A general node costs about as much as one packed node for each of its cells.
            let budget = budget * PACKED_NODES / self.size.cells() as u32;
            return (
                Search::new(&Engine, &self.heuristic, table, four).run(board, budget, breadth),
                Basis::Heuristic,
            );
        };
        if let Some(small) = self
            .small
            .as_ref()
            .filter(|_| board.top_exponent() <= small::HIGHEST_TILE)
        {
            return (
                Search::new(moves, small, table, four).run(&bits, budget * PACKED_NODES, breadth),
                Basis::Network,
            );
        }
        let knows = |network: &&Network| {
            Rules::slides(moves, &bits)
                .iter()
                .flatten()
                .any(|slide| network.knows(slide.0))
        };
        match network.filter(|_| self.size == Size::CLASSIC).filter(knows) {
            Some(network) => (
                Search::new(moves, network, table, four).run(&bits, budget, breadth),
                Basis::Network,
            ),
            None => (
                Search::new(moves, heuristic, table, four).run(
                    &bits,
                    budget * PACKED_NODES,
                    breadth,
                ),
                Basis::Heuristic,
            ),
        }
    }

    pub fn luck(
        &mut self,
        after: &Board,
        spawn: Spawn,
        basis: Basis,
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
        let Some(((moves, heuristic), (after, spawned))) = self
            .packed
            .as_ref()
            .zip(bitboard::pack(after).zip(bitboard::pack(&spawned)))
        else {
            return Search::new(&Engine, &self.heuristic, table, four)
                .luck(after, &spawned, exponent, 1);
        };
        match (basis, &self.small, network) {
            (Basis::Network, Some(small), _) => {
                Search::new(moves, small, table, four).luck(&after, &spawned, exponent, 4)
            }
            (Basis::Network, _, Some(network)) => {
                Search::new(moves, network, table, four).luck(&after, &spawned, exponent, 2)
            }
            _ => Search::new(moves, heuristic, table, four).luck(&after, &spawned, exponent, 3),
        }
    }

    fn four_chance(&self) -> f32 {
        self.odds.chances()[1].1 as f32
    }
}
