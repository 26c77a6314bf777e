//! 3x3, solved exactly, as a yardstick. A game's score is mostly luck, but the points that its
//! moves gave away beside perfect play are not, so their mean is known well from few games.

use game2048_rules::engine::{Game, Odds, Size};
use game2048_solver::solver::{
    Budget, Solver,
    bitboard::{Bits, MoveTables, pack},
    exact::Exact,
    rules::Rules,
    square::symmetries,
};

/// The published mean score of perfect play, which `Optimum::solve` reproduces.
pub const BEST_MEAN: f64 = 5468.49;

/// The exact values of classic 3x3, which take about a gigabyte, and a minute to fill.
pub struct Optimum {
    rules: UpToSymmetry,
    exact: Exact,
}

impl Optimum {
    pub fn size() -> Size {
        Size::new(3, 3).expect("3x3 is a size")
    }

    pub fn solve() -> Self {
        let rules = UpToSymmetry(MoveTables::new(Self::size()));
        let odds = Odds::Classic;
        let (mut exact, mut mean) = (Exact::new(odds.four_chance()), 0.0);
        for (exponent, chance) in odds.chances() {
            for first in rules.spawns(&0, exponent) {
                mean += chance / 9.0 * exact.after_slide(&rules, &first);
            }
        }
        assert!(
            (mean - BEST_MEAN).abs() < 0.1,
            "perfect play came to {mean}"
        );
        Self { rules, exact }
    }

    /// The best mean of the points to come, after a slide in a game from a fresh start.
    fn value(&self, after: Bits) -> f32 {
        let known = self.exact.known(&self.rules, &after);
        known.expect("every position of a game was solved") as f32
    }

    /// Plays one game, and returns the best mean less what its moves gave away. Over many games,
    /// this has the same mean as the score.
    pub fn steady_score(&self, solver: &mut Solver, seed: u64, budget: Budget) -> f64 {
        let (mut game, mut score) = (Game::new(Self::size(), Odds::Classic, seed), BEST_MEAN);
        while let Some(direction) = solver.best_move(game.board(), Odds::Classic, budget) {
            let slides = self.rules.slides(&pack(game.board()).expect("3x3 packs"));
            let values =
                slides.map(|slide| slide.map_or(0.0, |(after, points)| points + self.value(after)));
            score -= f64::from(values.into_iter().fold(0.0, f32::max) - values[direction as usize]);
            game.play(direction);
        }
        score
    }
}

/// The rules of 3x3, with one key for a position's eight symmetries.
struct UpToSymmetry(MoveTables);

impl Rules for UpToSymmetry {
    type Position = Bits;

    fn slides(&self, position: &Bits) -> [Option<(Bits, f32)>; 4] {
        Rules::slides(&self.0, position)
    }

    fn spawns(&self, after: &Bits, exponent: u8) -> impl Iterator<Item = Bits> {
        self.0.spawns(after, exponent)
    }

    fn empty_count(&self, position: &Bits) -> usize {
        self.0.empty_count(position)
    }

    fn key(&self, &position: &Bits) -> u64 {
        symmetries(position).into_iter().fold(position, Bits::min)
    }
}
