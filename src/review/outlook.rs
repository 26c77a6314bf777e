//! How a position compares with the best of those shortly before it.

use crate::solver::Basis;

/// How quickly a better position is forgotten, as a share for each move.
const FORGETTING: f32 = 0.02;

#[derive(Clone, Debug)]
pub(super) struct Outlook {
    /// The best value of late.
    reference: f32,
    /// What that value rests on. Values on another basis cannot be compared with it.
    basis: Basis,
}

impl Outlook {
    pub fn new() -> Self {
        Self {
            reference: 0.0,
            basis: Basis::Exact,
        }
    }

    /// Takes in the next position's value, and returns its outlook from 0 to 1. Small falls are
    /// magnified by the same stake as the costs, and a fall to nothing gives 0.
    pub fn advance(&mut self, value: f32, basis: Basis, stake: f32) -> f32 {
        let last = if self.basis == basis {
            self.reference
        } else {
            value
        };
        let reference = value.max(last + (value - last) * FORGETTING);
        *self = Self { reference, basis };
        let kept = value / reference.max(f32::MIN_POSITIVE);
        if basis == Basis::Network {
            kept * stake / (stake + (reference - value) * kept)
        } else {
            kept
        }
    }
}
