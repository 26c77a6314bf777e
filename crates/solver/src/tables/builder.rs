//! Adds to a table all that can follow from a position.
//!
//! A spawn raises the tile sum by 2 or 4, so the positions fall into layers, and each leads only to
//! the next two. The missing ones are listed from the first layer up, and solved from the last down.

use std::collections::BTreeMap;

use game2048_rules::engine::{Board, Odds, tile_value};

use super::{Exercise, Table, moves::Key};
use crate::solver::larger;

/// A slice ends with the layer that brings it to this many positions.
const SLICE_POSITIONS: usize = 10_000;
/// About the share of a build's time that listing positions takes.
const LISTING_PERCENT: usize = 40;

pub struct Builder {
    table: Table,
    /// The positions that have been met but not yet followed, by layer and with repeats.
    met: BTreeMap<usize, Vec<Key>>,
    /// The positions to solve, with their layers, from the lowest.
    listed: Vec<(usize, Vec<Key>)>,
    listed_count: usize,
    solved_count: usize,
}

impl Builder {
    /// A builder with an empty table, and nothing to do.
    pub fn new(exercise: Exercise) -> Self {
        Self {
            table: Table::empty(exercise),
            met: BTreeMap::new(),
            listed: Vec::new(),
            listed_count: 0,
            solved_count: 0,
        }
    }

    /// The table so far. Whatever it holds is right at any time.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Sets out to cover a position, in place of any work under way. There is nothing to do if the
    /// exercise does not apply to it.
    pub fn cover(&mut self, board: &Board) {
        self.met.clear();
        self.listed.clear();
        (self.listed_count, self.solved_count) = (0, 0);
        let (exercise, moves) = (self.table.exercise(), &self.table.moves);
        let orientation = exercise.orientation(board);
        if let Some(view) = orientation.and_then(|turn| turn.view(board, exercise.drill.size())) {
            let position = moves.pack(&view);
            let keys = moves.unfinished_keys(position);
            self.met.insert(moves.layer(position), keys.collect());
        }
    }

    pub fn is_done(&self) -> bool {
        self.met.is_empty() && self.listed.is_empty()
    }

    /// Does a slice of the work, which takes some milliseconds.
    pub fn work(&mut self) {
        let slice_end = self.listed_count + self.solved_count + SLICE_POSITIONS;
        while self.listed_count + self.solved_count < slice_end {
            if let Some((layer, keys)) = self.met.pop_first() {
                self.list(layer, keys);
            } else if let Some((layer, keys)) = self.listed.pop() {
                self.solve(layer, &keys);
            } else {
                break;
            }
        }
    }

    /// How far the build has come. The figure never falls until the next [`Self::cover`].
    pub fn percent(&self) -> u8 {
        let percent = if let Some((&layer, _)) = self.met.first_key_value() {
            // Few positions have a sum of twice the goal without the goal itself.
            let last_layer = tile_value(self.table.exercise().goal) as usize;
            let layers_left = last_layer.saturating_sub(layer).max(1);
            LISTING_PERCENT * self.listed.len() / (self.listed.len() + layers_left)
        } else if self.listed.is_empty() {
            100
        } else {
            LISTING_PERCENT + (100 - LISTING_PERCENT) * self.solved_count / self.listed_count.max(1)
        };
        percent as u8
    }

    fn list(&mut self, layer: usize, mut keys: Vec<Key>) {
        keys.sort_unstable();
        keys.dedup();
        keys.retain(|&key| self.table.stored(layer, key).is_none());
        if keys.is_empty() {
            return;
        }
        let moves = &self.table.moves;
        for (exponent, _) in Odds::Classic.chances() {
            let met = self.met.entry(layer + usize::from(exponent)).or_default();
            for &key in &keys {
                for position in moves.spawns(&moves.position(layer, key), exponent) {
                    if !moves.is_settled(position) {
                        met.extend(moves.unfinished_keys(position));
                    }
                }
            }
        }
        self.listed_count += keys.len();
        // A copy has no spare room, and leaves the large buffer whole for the next layer.
        self.listed.push((layer, keys.to_vec()));
    }

    fn solve(&mut self, layer: usize, keys: &[Key]) {
        let entries = keys.iter().map(|&key| (key, self.mean_chance(layer, key)));
        self.table.insert(layer, entries.collect());
        self.solved_count += keys.len();
    }

    /// The mean, over the spawns that can follow, of the best move's chance.
    fn mean_chance(&self, layer: usize, key: Key) -> f32 {
        let moves = &self.table.moves;
        let after = moves.position(layer, key);
        let mut sum = 0.0;
        for (exponent, likelihood) in Odds::Classic.chances() {
            let next_layer = layer + usize::from(exponent);
            for position in moves.spawns(&after, exponent) {
                if moves.is_settled(position) {
                    sum += likelihood;
                    continue;
                }
                let chances = moves.afters(position).map(|next| {
                    let chance = self.table.chance(next_layer, next);
                    chance.expect("the higher layers are solved")
                });
                sum += likelihood * f64::from(chances.fold(0.0, larger));
            }
        }
        (sum / moves.empty_count(after) as f64) as f32
    }
}
