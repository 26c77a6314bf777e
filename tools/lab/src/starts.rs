//! Positions from which training plays a leg.

use game2048_solver::solver::bitboard::Bits;
use rand::{RngExt, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

const KEPT: usize = 2000;

/// A sample of the positions in which the leg before has lately ended.
#[derive(Clone, Default)]
pub struct Starts(Vec<Bits>);

impl Starts {
    pub fn pick(&self, random: &mut Xoshiro256PlusPlus) -> Option<Bits> {
        self.0.choose(random).copied()
    }

    pub fn keep(&mut self, after: Bits, random: &mut Xoshiro256PlusPlus) {
        if self.0.len() < KEPT {
            self.0.push(after);
        } else {
            self.0[random.random_range(0..KEPT)] = after;
        }
    }
}
