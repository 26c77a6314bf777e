//! The choice of an evaluator for a position.

use std::sync::Arc;

use game2048_rules::engine::{Board, Size};

use super::{
    Basis, Network, Piece,
    bitboard::{self, Bits, MoveTables},
    endgame::Following,
    exact,
    heuristic::{Heuristic, PackedHeuristic, Weights},
    memo::{Memo, Memoised},
    points::PointsNetwork,
    rules::Rules,
    small::SmallNetwork,
    weights::TrainedWeights,
};

/// Every evaluator for the positions of one size.
pub(super) struct Evaluators {
    heuristic: Heuristic,
    packed: Option<(MoveTables, PackedHeuristic)>,
    small: Option<SmallNetwork>,
    classic: Option<Classic>,
}

/// The 4x4 networks, with a memo for each way in which they rate a position.
struct Classic {
    network: Arc<Network>,
    early: Memo,
    points: Memo,
    snake: Memo,
    block: Memo,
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
    /// A spawn comes next, after a slide that was rated on this basis, which the spawn must share.
    Spawn(Basis),
}

impl Evaluators {
    pub fn new(size: Size, weights: &TrainedWeights) -> Self {
        let network = weights.classic.clone().filter(|_| size == Size::CLASSIC);
        Self {
            small: weights.small_network(size),
            classic: network.map(|network| Classic {
                network,
                early: Memo::new(),
                points: Memo::new(),
                snake: Memo::new(),
                block: Memo::new(),
            }),
            ..Self::without_networks(size, Weights::for_size(size))
        }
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
            classic: None,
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
        if let Some(classic) = &self.classic {
            let (network, pieces) = (&classic.network, Piece::needed_for(board));
            if let Some(endgame) = &network.endgame
                && pieces.contains(&Piece::Endgame)
                && let endgame = endgame.following(bits)
                && afters.iter().any(|&after| endgame.knows(after))
            {
                let memo = if endgame.is_block() {
                    &classic.block
                } else {
                    &classic.snake
                };
                return packed(PackedEvaluator::Endgame(memo.over(endgame)));
            }
            let (points, memo) = match &network.early {
                Some(early) if pieces.contains(&Piece::Early) => (Some(early), &classic.early),
                _ => (network.points.as_ref(), &classic.points),
            };
            if let Some(points) = points
                && (must_use_network || afters.iter().any(|&after| points.knows(after)))
            {
                return packed(PackedEvaluator::Points(memo.over(points)));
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
