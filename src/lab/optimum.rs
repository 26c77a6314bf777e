//! 3x3, solved exactly, as a yardstick. A game's score is mostly luck, but the points that its
//! moves gave away beside perfect play are not, so their mean is known well from few games.

use std::{
    collections::HashMap,
    hash::{BuildHasherDefault, Hasher},
};

use crate::{
    engine::{Game, Odds, Size},
    solver::{
        Budget, Solver,
        bitboard::{Bits, MoveTables, pack},
        rules::Rules,
        small::symmetries,
    },
};

/// The published mean score of perfect play, which `Optimum::solve` reproduces.
pub const BEST_MEAN: f64 = 5468.49;

/// About a gigabyte, and a minute to fill.
pub struct Optimum {
    tables: MoveTables,
    values: HashMap<Bits, f32, BuildHasherDefault<Mixer>>,
}

impl Optimum {
    pub fn size() -> Size {
        Size::new(3, 3).expect("3x3 is a size")
    }

    pub fn solve() -> Self {
        let mut optimum = Self {
            tables: MoveTables::new(Self::size()),
            values: HashMap::default(),
        };
        let tables = MoveTables::new(Self::size());
        let mut mean = 0.0;
        for (exponent, chance) in Odds::Classic.chances() {
            mean += tables
                .spawns(&0, exponent)
                .map(|first| chance / 9.0 * f64::from(optimum.fill(&tables, first)))
                .sum::<f64>();
        }
        assert!(
            (mean - BEST_MEAN).abs() < 0.1,
            "perfect play came to {mean}"
        );
        optimum
    }

    fn fill(&mut self, tables: &MoveTables, after: Bits) -> f32 {
        let key = canonical(after);
        if let Some(&value) = self.values.get(&key) {
            return value;
        }
        let mut sum = 0.0;
        for (exponent, chance) in Odds::Classic.chances() {
            for position in tables.spawns(&after, exponent) {
                let slides = Rules::slides(tables, &position).into_iter().flatten();
                sum += chance
                    * f64::from(
                        slides
                            .map(|(after, points)| points + self.fill(tables, after))
                            .fold(0.0, f32::max),
                    );
            }
        }
        let value = (sum / f64::from(tables.empty_cells(after).count_ones())) as f32;
        self.values.insert(key, value);
        value
    }

    /// The best mean of the points to come, after a slide in a game from a fresh start.
    fn value(&self, after: Bits) -> f32 {
        self.values[&canonical(after)]
    }

    /// Plays one game, and returns the best mean less what its moves gave away. Over many games,
    /// this has the same mean as the score.
    pub fn steady_score(&self, solver: &mut Solver, seed: u64, budget: Budget) -> f64 {
        let (mut game, mut score) = (Game::new(Self::size(), Odds::Classic, seed), BEST_MEAN);
        while let Some(direction) = solver.best_move(game.board(), Odds::Classic, budget) {
            let slides = Rules::slides(&self.tables, &pack(game.board()).expect("3x3 packs"));
            let values =
                slides.map(|slide| slide.map_or(0.0, |(after, points)| points + self.value(after)));
            score -= f64::from(values.into_iter().fold(0.0, f32::max) - values[direction as usize]);
            game.play(direction);
        }
        score
    }
}

/// The least of a position's eight symmetries.
fn canonical(bits: Bits) -> Bits {
    symmetries(bits).into_iter().fold(bits, Bits::min)
}

/// Several times as quick as the standard hasher, for keys that no one chooses.
#[derive(Default)]
struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.0 ^ word) * 0x9e37_79b9_7f4a_7c15;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
