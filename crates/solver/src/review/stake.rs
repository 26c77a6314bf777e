//! What the solver's losses and luck are measured against.

use game2048_rules::engine::Board;

use crate::solver::{Basis, Luck, Ratings};

/// The stake of a game that is under way: this many points, and this many more for each unit of
/// its tile sum. `lab grades` checks that they rank planted mistakes as the costliest moves.
const BASE_STAKE: f32 = 2000.0;
const STAKE_PER_TILE_SUM: f32 = 70.0;
/// Added in the opening, where the network's values are mostly noise. It halves by a tile sum of
/// `OPENING_TILE_SUM`.
const OPENING_STAKE: f32 = 75_000.0;
const OPENING_TILE_SUM: f32 = 20.0;
/// A lost game's stake is its tile sum, up to these.
const HIGHEST_NETWORK_FLOOR: f32 = 30_000.0;
const HIGHEST_EXACT_FLOOR: f32 = 64.0;

/// The network expects a vast score from any early position, since it would repair almost
/// anything, and beside that a person's real errors look like nothing. So the stake is capped by
/// the size of the game so far, except in the opening, where the network's values are mostly
/// noise and little can go wrong. It has a floor too: a lost game has nothing left to throw away.
pub(super) fn stake(board: &Board, ratings: &Ratings) -> f32 {
    let (value, tiles) = (ratings.best_value(), board.tile_sum() as f32);
    match ratings.basis() {
        Basis::Network => {
            let opening = OPENING_STAKE * OPENING_TILE_SUM / (tiles + OPENING_TILE_SUM);
            let cap = BASE_STAKE + STAKE_PER_TILE_SUM * tiles + opening;
            value.min(cap).max(tiles.min(HIGHEST_NETWORK_FLOOR))
        }
        Basis::Exact => value.max(tiles.min(HIGHEST_EXACT_FLOOR)),
        Basis::Heuristic => value.max(f32::MIN_POSITIVE),
    }
}

/// A heuristic's values drift with the depth of the search, so only its own mean is a fair stake.
pub(super) fn luck_stake(board: &Board, ratings: &Ratings, luck: Luck) -> f32 {
    if ratings.basis() == Basis::Heuristic {
        luck.expected.max(f32::MIN_POSITIVE)
    } else {
        stake(board, ratings)
    }
}
