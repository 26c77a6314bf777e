//! Why a move got its grade, as a fact that a program can put into any language.

use super::{
    facts::Fact,
    grade::{Grade, Judgement},
};
use crate::{rounding::percent, solver::Basis};

/// Why a move got its grade. Nothing is said that the board or a value does not back.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Reason {
    /// No other move was legal.
    OnlyMove,
    /// It is the better move itself.
    BestMove,
    /// It is another move, and as good.
    AsGood,
    /// Something on the board tells it from the better move.
    Fact(Fact),
    /// It is worth more on average, but less likely to survive the next few moves.
    LessSafe,
    /// A rule of thumb rates it this many percent lower.
    RatedLower(u8),
    /// A network expects this many points less, with strong play from there on.
    FewerPointsExpected(f32),
    /// Perfect play averages this many points less.
    FewerPointsExactly(f32),
}

impl Judgement {
    pub(crate) fn reason(&self) -> Reason {
        let loss = self.best_value - self.played_value;
        if self.grade == Grade::Forced {
            Reason::OnlyMove
        } else if self.played == self.best {
            Reason::BestMove
        } else if self.grade == Grade::Best {
            Reason::AsGood
        } else if let Some(fact) = self.fact {
            Reason::Fact(fact)
        } else if loss < 0.0 {
            Reason::LessSafe
        } else {
            match self.basis {
                Basis::Heuristic => Reason::RatedLower(percent(loss / self.best_value).max(1)),
                Basis::Network => Reason::FewerPointsExpected(loss),
                Basis::Exact => Reason::FewerPointsExactly(loss),
            }
        }
    }
}
