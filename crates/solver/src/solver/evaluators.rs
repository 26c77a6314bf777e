//! The choice of an evaluator for a position.

use std::sync::Arc;

use game2048_rules::engine::{Board, Size};

use super::{
    Basis, Network, Piece,
    bitboard::{self, Bits, MoveTables},
    endgame::EndgameNetwork,
    exact,
    heuristic::{Heuristic, PackedHeuristic, Weights},
    memo::{Memo, Memoised},
    oblong::{self, OblongNetwork},
    points::PointsNetwork,
    rules::Rules,
    square::{self, SquareNetwork},
    weights::TrainedWeights,
};

/// Every evaluator for the positions of one size.
pub(super) struct Evaluators {
    heuristic: Heuristic,
    packed: Option<(MoveTables, PackedHeuristic)>,
    networks: Option<Networks>,
}

enum Networks {
    Square(SquareNetwork),
    Oblong(OblongNetwork, Memo),
    Classic(Classic),
}

/// The 4x4 networks, with a memo for each.
struct Classic {
    network: Arc<Network>,
    early: Memo,
    points: Memo,
    endgame: Memo,
}

/// What rates a position, with the moves that its search uses if the position packs.
pub(super) enum Evaluator<'a> {
    Exact,
    General(&'a Heuristic),
    Packed(&'a MoveTables, Bits, PackedEvaluator<'a>),
}

pub(super) enum PackedEvaluator<'a> {
    Heuristic(&'a PackedHeuristic),
    Square(&'a SquareNetwork),
    Oblong(Memoised<'a, &'a OblongNetwork>),
    Points(Memoised<'a, &'a PointsNetwork>),
    Endgame(Memoised<'a, &'a EndgameNetwork>),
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
        let networks = Piece::first_for(size).and_then(|piece| match piece {
            Piece::ThreeByThree => Some(Networks::Square(weights.square_network()?)),
            Piece::ThreeByFour => Some(Networks::Oblong(
                weights.oblong_network(size)?,
                Memo::default(),
            )),
            Piece::Early | Piece::Points | Piece::Endgame => Some(Networks::Classic(Classic {
                network: weights.classic.clone()?,
                early: Memo::default(),
                points: Memo::default(),
                endgame: Memo::default(),
            })),
        });
        Self {
            networks,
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
            networks: None,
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
        let has_met = |highest_tile| must_use_network || board.top_exponent() <= highest_tile;
        let network = match &self.networks {
            Some(Networks::Square(network)) if has_met(square::HIGHEST_TILE) => {
                Some(PackedEvaluator::Square(network))
            }
            Some(Networks::Oblong(network, memo)) if has_met(oblong::HIGHEST_TILE) => {
                Some(PackedEvaluator::Oblong(memo.over(network)))
            }
            Some(Networks::Classic(classic)) => classic.choose(board, &afters, must_use_network),
            _ => None,
        };
        packed(network.unwrap_or(PackedEvaluator::Heuristic(heuristic)))
    }
}

impl Classic {
    /// `afters` are the positions of which a network must know one.
    fn choose(
        &self,
        board: &Board,
        afters: &[Bits],
        must_use_network: bool,
    ) -> Option<PackedEvaluator<'_>> {
        let (network, pieces) = (&self.network, Piece::needed_for(board));
        if let Some(endgame) = &network.endgame
            && pieces.contains(&Piece::Endgame)
            && afters.iter().any(|&after| endgame.knows(after))
        {
            return Some(PackedEvaluator::Endgame(self.endgame.over(endgame)));
        }
        let (points, memo) = match &network.early {
            Some(early) if pieces.contains(&Piece::Early) => (early, &self.early),
            _ => (network.points.as_ref()?, &self.points),
        };
        (must_use_network || afters.iter().any(|&after| points.knows(after)))
            .then(|| PackedEvaluator::Points(memo.over(points)))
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
