//! What a copy of a game was played on from, which tells an undone line from one that was played apart.

use serde::{Deserialize, Serialize};

/// A copy from before the oldest of these may be listed as a game of its own, but is never hidden.
const SITTINGS_KEPT: usize = 32;

/// One tab's unbroken turn at a game, and how many new moves it has made.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Sitting {
    id: u32,
    moves: u32,
}

/// A game's latest sittings, oldest first. Empty for a game from version 1.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lineage(Vec<Sitting>);

impl Lineage {
    /// `sitting` is a random number that is good for one turn.
    pub fn add_move(&mut self, sitting: u32) {
        match self.0.last_mut() {
            Some(last) if last.id == sitting => last.moves = last.moves.saturating_add(1),
            _ => self.0.push(Sitting {
                id: sitting,
                moves: 1,
            }),
        }
        if self.0.len() > SITTINGS_KEPT {
            self.0.remove(0);
        }
    }

    pub(super) fn is_unknown(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether this is `other`, or was played on from it.
    pub(super) fn includes(&self, other: &Self) -> bool {
        let has = |last: &Sitting| {
            self.0
                .iter()
                .any(|ours| ours.id == last.id && ours.moves >= last.moves)
        };
        other.0.last().is_some_and(has)
    }

    pub(super) fn is_after(&self, other: &Self) -> bool {
        self.includes(other) && !other.includes(self)
    }
}
