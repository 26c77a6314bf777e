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
    last_value: f32,
}

impl Outlook {
    pub fn new() -> Self {
        Self {
            reference: 0.0,
            basis: Basis::Exact,
            last_value: 0.0,
        }
    }

    /// Takes in the next position's value, and returns its outlook from 0 to 1. Small falls are
    /// magnified by the same stake as the costs, and a fall to nothing gives 0.
    pub fn advance(&mut self, value: f32, basis: Basis, stake: f32, made_big_tile: bool) -> f32 {
        let last = if self.basis != basis {
            value
        } else if made_big_tile && value > 0.0 {
            // Points that have been scored are no longer to come, which is no loss.
            self.reference * value / self.last_value.max(value)
        } else {
            self.reference
        };
        let reference = value.max(last + (value - last) * FORGETTING);
        *self = Self {
            reference,
            basis,
            last_value: value,
        };
        let kept = value / reference.max(f32::MIN_POSITIVE);
        if basis == Basis::Network {
            kept * stake / (stake + (reference - value) * kept)
        } else {
            kept
        }
    }
}
