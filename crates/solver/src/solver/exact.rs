//! Small boards, solved to the end of the game: up to six cells in play, and 3x3 in the lab.

use rustc_hash::FxHashMap;

use super::rules::Rules;

pub(crate) const MAX_CELLS: usize = 6;
/// A fresh 2x3 game needs a tenth of this. Only many unrelated positions reach it.
const MAX_REMEMBERED: usize = 1 << 19;

/// The best possible mean of the points still to come, for one size and odds.
pub struct Exact {
    four_chance: f64,
    known: FxHashMap<u64, f64>,
}

impl Exact {
    pub fn new(four_chance: f64) -> Self {
        Self {
            four_chance,
            known: FxHashMap::default(),
        }
    }

    pub fn values<R: Rules>(&mut self, rules: &R, position: &R::Position) -> [Option<f32>; 4] {
        if self.known.len() > MAX_REMEMBERED {
            self.known.clear();
        }
        let mut value = |(after, points)| points + self.after_slide(rules, &after) as f32;
        rules.slides(position).map(|slide| slide.map(&mut value))
    }

    /// What `after_slide` gave, if it has been there.
    pub fn known<R: Rules>(&self, rules: &R, after: &R::Position) -> Option<f64> {
        self.known.get(&rules.key(after)).copied()
    }

    pub fn best_value<R: Rules>(&mut self, rules: &R, position: &R::Position) -> f64 {
        let slides = rules.slides(position).into_iter().flatten();
        slides
            .map(|(after, points)| f64::from(points) + self.after_slide(rules, &after))
            .fold(0.0, f64::max)
    }

    pub fn after_slide<R: Rules>(&mut self, rules: &R, after: &R::Position) -> f64 {
        let key = rules.key(after);
        if let Some(&value) = self.known.get(&key) {
            return value;
        }
        let (mut sum, mut cells) = (0.0, 0.0);
        for (two, four) in rules.spawns(after, 1).zip(rules.spawns(after, 2)) {
            sum += (1.0 - self.four_chance) * self.best_value(rules, &two);
            sum += self.four_chance * self.best_value(rules, &four);
            cells += 1.0;
        }
        self.known.insert(key, sum / cells);
        sum / cells
    }
}
