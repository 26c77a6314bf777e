//! The choice of an evaluator for a position.

use std::sync::Arc;

use super::{
    Basis, Network,
    bitboard::{self, Bits, MoveTables},
    endgame::Following,
    exact,
    heuristic::{Heuristic, PackedHeuristic, Weights},
    memo::{Memo, Memoised},
    points::PointsNetwork,
    rules::Rules,
    small::SmallNetwork,
};
use crate::engine::{Board, Size};

/// All that can rate the positions of one size.
pub(super) struct Evaluators {
    heuristic: Heuristic,
    packed: Option<(MoveTables, PackedHeuristic)>,
    small: Option<SmallNetwork>,
    /// With a memo for its points, one for a snake and one for a block.
    network: Option<(Arc<Network>, [Memo; 3])>,
}

/// What rates a position, with the moves that its search uses if the position packs.
pub(super) enum Evaluator<'a> {
    Exact,
    General(&'a Heuristic),
    Packed(&'a MoveTables, Bits, PackedEvaluator<'a>),
}

pub(super) enum PackedEvaluator<'a> {
    Heuristic(&'a PackedHeuristic),
    Small(&'a SmallNetwork),
    Points(Memoised<'a, &'a PointsNetwork>),
    Endgame(Memoised<'a, Following<'a>>),
}

/// What comes next in a position.
#[derive(Clone, Copy)]
pub(super) enum Next {
    Slide,
    /// After a slide that was rated on this basis, which the spawn must share.
    Spawn(Basis),
}

impl Evaluators {
    pub fn new(size: Size, network: Option<Arc<Network>>) -> Self {
        let mut evaluators = Self::without_networks(size, Weights::for_size(size));
        evaluators.small = SmallNetwork::bundled(size);
        if size == Size::CLASSIC {
            evaluators.network = network.map(|network| (network, [(); 3].map(|()| Memo::new())));
        }
        evaluators
    }

    pub fn without_networks(size: Size, weights: Weights) -> Self {
        let heuristic = Heuristic::new(size, weights);
        let can_pack = size.rows() <= 4 && size.cols() <= 4 && size.cells() > exact::MAX_CELLS;
        let packed = can_pack.then(|| {
            (
                MoveTables::new(size),
                PackedHeuristic::new(size, &heuristic),
            )
        });
        Self {
            heuristic,
            packed,
            small: None,
            network: None,
        }
    }

    /// `None` if boards of this size are not packed.
    pub fn packed_moves(&self) -> Option<&MoveTables> {
        self.packed.as_ref().map(|(moves, _)| moves)
    }

    pub fn choose(&self, board: &Board, next: Next) -> Evaluator<'_> {
        if board.size().cells() <= exact::MAX_CELLS {
            return Evaluator::Exact;
        }
        let (Some((moves, heuristic)), Some(bits)) = (&self.packed, bitboard::pack(board)) else {
            return Evaluator::General(&self.heuristic);
        };
        let packed = |evaluator| Evaluator::Packed(moves, bits, evaluator);
        let afters: Vec<Bits> = match next {
            Next::Slide => moves.afters(&bits).collect(),
            Next::Spawn(Basis::Network) => vec![bits],
            Next::Spawn(_) => return packed(PackedEvaluator::Heuristic(heuristic)),
        };
        let must_use_network = matches!(next, Next::Spawn(_));
        if let Some(small) = &self.small
            && (must_use_network || board.top_exponent() <= small.shape.highest_tile())
        {
            return packed(PackedEvaluator::Small(small));
        }
        if let Some((network, [points_memo, snake_memo, block_memo])) = &self.network {
            if let Some(endgame) = network
                .endgame
                .as_ref()
                .and_then(|endgame| endgame.following(bits))
                && afters.iter().any(|&after| endgame.knows(after))
            {
                let memo = if endgame.is_block() {
                    block_memo
                } else {
                    snake_memo
                };
                return packed(PackedEvaluator::Endgame(memo.over(endgame)));
            }
            if must_use_network || afters.iter().any(|&after| network.points.knows(after)) {
                return packed(PackedEvaluator::Points(points_memo.over(&network.points)));
            }
        }
        packed(PackedEvaluator::Heuristic(heuristic))
    }
}

impl Evaluator<'_> {
    pub fn gives_chances(&self) -> bool {
        matches!(self, Self::Packed(_, _, PackedEvaluator::Endgame(_)))
    }

    pub fn basis(&self) -> Basis {
        match self {
            Self::Exact => Basis::Exact,
            Self::General(_) | Self::Packed(_, _, PackedEvaluator::Heuristic(_)) => {
                Basis::Heuristic
            }
            Self::Packed(..) => Basis::Network,
        }
    }
}
