//! Remembers a network's latest values. A search meets most positions many times, and the next
//! move's search meets them again. A hit is the network's own value, so no answer depends on it.

use std::cell::Cell;

use super::{bitboard::Bits, rules::Evaluation, search::slot};

/// Small enough to stay in the processor's cache, as the networks do not.
const SLOT_BITS: u32 = 15;

/// A cache of one network's values. An unused slot holds the empty board, which no slide leaves.
pub struct Memo(Vec<Cell<(Bits, f32)>>);

impl Default for Memo {
    fn default() -> Self {
        Self(vec![Cell::default(); 1 << SLOT_BITS])
    }
}

impl Memo {
    pub fn over<E>(&self, network: E) -> Memoised<'_, E> {
        Memoised {
            slots: &self.0,
            network,
        }
    }
}

pub struct Memoised<'a, E> {
    slots: &'a [Cell<(Bits, f32)>],
    network: E,
}

impl<E: Evaluation<Bits>> Evaluation<Bits> for Memoised<'_, E> {
    const IN_POINTS: bool = E::IN_POINTS;

    fn contender_floor(best: f32) -> f32 {
        E::contender_floor(best)
    }

    fn effort(best: f32) -> f32 {
        E::effort(best)
    }

    #[inline(always)]
    fn value(&self, &after: &Bits) -> f32 {
        let slot = &self.slots[slot(after, SLOT_BITS)];
        if slot.get().0 != after {
            slot.set((after, self.network.value(&after)));
        }
        slot.get().1
    }
}
