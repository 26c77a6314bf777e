//! The tables for one size and odds, and the choice of an evaluator for a position.

use std::sync::Arc;

use super::{
    Basis, Network,
    bitboard::{self, Bits, MoveTables},
    endgame::EndgameNetwork,
    exact::{self, Exact},
    heuristic::{Heuristic, PackedHeuristic, Weights},
    memo::{Memo, Memoised},
    points::PointsNetwork,
    rules::{Engine, Evaluation, Rules},
    search::{Breadth, Search, Transpositions},
    small::{self, SmallNetwork},
    survival::{survival, survival_by},
};
use crate::engine::{Board, Odds, Size, Spawn};

/// The packed heuristic's nodes in the time of one of the network's.
const PACKED_NODES: u32 = 3;
/// Getting through an endgame frees the board, which is worth at least this many points.
const LEAST_ENDGAME_PRIZE: f32 = 100_000.0;

// How deeply a spawn is weighed: the cheaper an evaluator's nodes, the deeper.
const GENERAL_LUCK_DEPTH: i32 = 1;
const NETWORK_LUCK_DEPTH: i32 = 2;
const PACKED_LUCK_DEPTH: i32 = 3;
const SMALL_LUCK_DEPTH: i32 = 4;

pub(super) struct BoardTables {
    size: Size,
    odds: Odds,
    evaluators: Evaluators,
    exact: Exact,
    transpositions: Transpositions,
}

struct Evaluators {
    heuristic: Heuristic,
    packed: Option<(MoveTables, PackedHeuristic)>,
    small: Option<SmallNetwork>,
    /// With a memo for its points, and one for its endgame.
    network: Option<(Arc<Network>, Memo, Memo)>,
}

/// What rates a position, with the moves that its search uses if the position packs.
enum Evaluator<'a> {
    Exact,
    General(&'a Heuristic),
    Packed(&'a MoveTables, Bits, PackedEvaluator<'a>),
}

enum PackedEvaluator<'a> {
    Heuristic(&'a PackedHeuristic),
    Small(&'a SmallNetwork),
    Points(Memoised<'a, PointsNetwork>),
    /// With the points that a chance of 1 stands for.
    Endgame(Memoised<'a, EndgameNetwork>, f32),
}

/// Whose turn it is in a position.
#[derive(Clone, Copy)]
enum Turn {
    Slide,
    /// After a slide that was rated on this basis, which the spawn must share.
    Spawn(Basis),
}

impl Evaluators {
    fn choose(&self, board: &Board, turn: Turn) -> Evaluator<'_> {
        if board.size().cells() <= exact::MAX_CELLS {
            return Evaluator::Exact;
        }
        let (Some((moves, heuristic)), Some(bits)) = (&self.packed, bitboard::pack(board)) else {
            return Evaluator::General(&self.heuristic);
        };
        let packed = |evaluator| Evaluator::Packed(moves, bits, evaluator);
        let afters: Vec<Bits> = match turn {
            Turn::Slide => moves.afters(&bits).collect(),
            Turn::Spawn(Basis::Network) => vec![bits],
            Turn::Spawn(_) => return packed(PackedEvaluator::Heuristic(heuristic)),
        };
        let must_use_network = matches!(turn, Turn::Spawn(_));
        if let Some(small) = &self.small
            && (must_use_network || board.top_exponent() <= small::HIGHEST_TILE)
        {
            return packed(PackedEvaluator::Small(small));
        }
        if let Some((network, points_memo, endgame_memo)) = &self.network {
            let points = points_memo.over(&network.points);
            if let Some(endgame) = &network.endgame
                && EndgameNetwork::covers(bits)
                && afters.iter().any(|&after| endgame.knows(after))
            {
                // On the scale of the other network, so that values do not jump where it takes over.
                let prize = afters
                    .iter()
                    .map(|after| points.value(after))
                    .fold(LEAST_ENDGAME_PRIZE, f32::max);
                return packed(PackedEvaluator::Endgame(endgame_memo.over(endgame), prize));
            }
            if must_use_network || afters.iter().any(|&after| network.points.knows(after)) {
                return packed(PackedEvaluator::Points(points));
            }
        }
        packed(PackedEvaluator::Heuristic(heuristic))
    }
}

impl Evaluator<'_> {
    fn basis(&self) -> Basis {
        match self {
            Self::Exact => Basis::Exact,
            Self::General(_) | Self::Packed(_, _, PackedEvaluator::Heuristic(_)) => {
                Basis::Heuristic
            }
            Self::Packed(..) => Basis::Network,
        }
    }
}

impl BoardTables {
    pub fn new(size: Size, odds: Odds, network: Option<Arc<Network>>) -> Self {
        let mut tables = Self::without_networks(size, odds, Weights::for_size(size));
        if (size.rows(), size.cols()) == (3, 3) {
            tables.evaluators.small = SmallNetwork::bundled();
        } else if size == Size::CLASSIC {
            tables.evaluators.network = network.map(|network| (network, Memo::new(), Memo::new()));
        }
        tables
    }

    pub fn without_networks(size: Size, odds: Odds, weights: Weights) -> Self {
        let heuristic = Heuristic::new(size, weights);
        let can_pack = size.rows() <= 4 && size.cols() <= 4 && size.cells() > exact::MAX_CELLS;
        let packed = can_pack.then(|| {
            (
                MoveTables::new(size),
                PackedHeuristic::new(size, &heuristic),
            )
        });
        Self {
            size,
            odds,
            evaluators: Evaluators {
                heuristic,
                packed,
                small: None,
                network: None,
            },
            exact: Exact::new(odds.chances()[1].1),
            transpositions: Transpositions::new(),
        }
    }

    pub fn are_for(&self, size: Size, odds: Odds) -> bool {
        (self.size, self.odds) == (size, odds)
    }

    pub fn values(
        &mut self,
        board: &Board,
        budget: u32,
        breadth: Breadth,
    ) -> ([Option<f32>; 4], Basis) {
        let (four, table) = (self.four_chance(), &mut self.transpositions);
        let evaluator = self.evaluators.choose(board, Turn::Slide);
        let basis = evaluator.basis();
        let packed_budget = budget * PACKED_NODES;
        let values = match evaluator {
            Evaluator::Exact => self.exact.values(&Engine, board),
            Evaluator::General(heuristic) => {
                // A general node costs about as much as one packed node for each of its cells.
                let budget = packed_budget / self.size.cells() as u32;
                Search::new(&Engine, heuristic, table, four).run(board, budget, breadth)
            }
            Evaluator::Packed(moves, bits, evaluator) => match evaluator {
                PackedEvaluator::Heuristic(heuristic) => {
                    Search::new(moves, heuristic, table, four).run(&bits, packed_budget, breadth)
                }
                PackedEvaluator::Small(small) => {
                    Search::new(moves, small, table, four).run(&bits, packed_budget, breadth)
                }
                PackedEvaluator::Points(points) => {
                    Search::new(moves, &points, table, four).run(&bits, budget, breadth)
                }
                PackedEvaluator::Endgame(endgame, prize) => {
                    Search::new(moves, &endgame, table, four)
                        .run(&bits, budget, breadth)
                        .map(|chance| Some(chance? * prize))
                }
            },
        };
        (values, basis)
    }

    pub fn luck(&mut self, after: &Board, spawn: Spawn, basis: Basis) -> (f32, f32) {
        let (four, table) = (self.four_chance(), &mut self.transpositions);
        let spawned = after.with_spawn(spawn).unwrap_or(*after);
        let exponent = spawn.exponent;
        match self.evaluators.choose(after, Turn::Spawn(basis)) {
            Evaluator::Exact => (
                self.exact.best_value(&Engine, &spawned) as f32,
                self.exact.after_slide(&Engine, after) as f32,
            ),
            Evaluator::General(heuristic) => Search::new(&Engine, heuristic, table, four).luck(
                after,
                &spawned,
                exponent,
                GENERAL_LUCK_DEPTH,
            ),
            Evaluator::Packed(moves, after, evaluator) => {
                // Packing changes only large tiles, so a spawn cannot stop a board from packing.
                let spawned = bitboard::pack(&spawned).unwrap_or(after);
                match evaluator {
                    PackedEvaluator::Heuristic(heuristic) => Search::new(
                        moves, heuristic, table, four,
                    )
                    .luck(&after, &spawned, exponent, PACKED_LUCK_DEPTH),
                    PackedEvaluator::Small(small) => Search::new(moves, small, table, four).luck(
                        &after,
                        &spawned,
                        exponent,
                        SMALL_LUCK_DEPTH,
                    ),
                    PackedEvaluator::Points(points) => Search::new(moves, &points, table, four)
                        .luck(&after, &spawned, exponent, NETWORK_LUCK_DEPTH),
                    PackedEvaluator::Endgame(endgame, prize) => {
                        let (came, mean) = Search::new(moves, &endgame, table, four).luck(
                            &after,
                            &spawned,
                            exponent,
                            NETWORK_LUCK_DEPTH,
                        );
                        (came * prize, mean * prize)
                    }
                }
            }
        }
    }

    /// As [`survival`], but far quicker where the board packs.
    pub fn survival(&self, after: &Board, turns: usize) -> f64 {
        match (&self.evaluators.packed, bitboard::pack(after)) {
            (Some((moves, _)), Some(bits)) => survival_by(moves, &bits, self.odds, turns),
            _ => survival(after, self.odds, turns),
        }
    }

    fn four_chance(&self) -> f32 {
        self.odds.chances()[1].1 as f32
    }
}
