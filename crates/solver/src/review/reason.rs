//! Why a move got its grade, as a fact that a program can put into any language.

use game2048_rules::rounding::percent;

use super::{Chance, Fact, Grade, Judgement, Worth};
use crate::solver::Basis;

/// Why a move got its grade. Nothing is said that the board or a value does not back.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Reason {
    /// No other move was legal.
    OnlyMove,
    /// The played move is the better move itself.
    BestMove,
    /// The played move is another move, and as good.
    AsGood,
    /// Something on the board tells it from the better move.
    Fact(Fact),
    /// The played move is worth more on average, but is less likely to survive the next few moves.
    LessSafe,
    /// A rule of thumb rates it this many percent lower, or from 8192 on a network does.
    RatedLower(u8),
    /// A network expects this many points less, with strong play from there on.
    FewerPointsExpected(f32),
    /// Perfect play averages this many points less.
    FewerPointsExactly(f32),
    /// The played move leaves a lower chance of the next big tile, for no cause that is plain on the board.
    LowerChance(Chance),
}

impl Judgement {
    #[doc(hidden)]
    pub fn reason(&self) -> Reason {
        match (self.grade, self.fact, self.worth) {
            (Grade::Forced, ..) => Reason::OnlyMove,
            _ if self.played == self.best => Reason::BestMove,
            (Grade::Best, ..) => Reason::AsGood,
            (_, Some(fact), _) => Reason::Fact(fact),
            (_, None, Worth::ToLearner(chance) | Worth::Exactly(chance)) => {
                Reason::LowerChance(chance)
            }
            (_, None, Worth::ToSolver { played, best, .. }) if played > best => Reason::LessSafe,
            (
                _,
                None,
                Worth::ToSolver {
                    played,
                    best,
                    basis,
                    are_points,
                    ..
                },
            ) => match basis {
                _ if !are_points => Reason::RatedLower(percent((best - played) / best).max(1)),
                Basis::Exact => Reason::FewerPointsExactly(best - played),
                _ => Reason::FewerPointsExpected(best - played),
            },
        }
    }
}
