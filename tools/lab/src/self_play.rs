//! Greedy games on packed boards, for training.

use rand::{RngExt, rngs::Xoshiro256PlusPlus};

use game2048::{
    engine::Odds,
    solver::bitboard::{Bits, MoveTables, top},
};

pub struct SelfPlay<'a> {
    pub tables: &'a MoveTables,
    pub random: Xoshiro256PlusPlus,
}

#[derive(Clone, Copy)]
pub struct Choice {
    pub after: Bits,
    pub points: f32,
    /// The points, and the value of what follows them.
    pub value: f32,
}

impl SelfPlay<'_> {
    pub fn spawn(&mut self, after: Bits) -> Bits {
        with_new_tile(self.tables, after, &mut self.random)
    }

    #[inline]
    pub fn best(&self, position: Bits, value: impl Fn(Bits) -> f32) -> Option<Choice> {
        let slides = self
            .tables
            .slides(position)
            .into_iter()
            .filter(|slide| slide.0 != position);
        let choices = slides.map(|(after, points)| Choice {
            after,
            points,
            value: points + value(after),
        });
        choices.reduce(|best, other| {
            if other.value > best.value {
                other
            } else {
                best
            }
        })
    }

    /// The moves before the tile `goal` is made or the game is lost, and the value of what follows them.
    pub fn play(
        &mut self,
        start: Bits,
        goal: u8,
        value: impl Fn(Bits) -> f32,
    ) -> (Vec<Choice>, f32) {
        let mut path = Vec::new();
        let mut position = self.spawn(start);
        while let Some(choice) = self.best(position, &value) {
            if choice.points >= (1 << goal) as f32 && top(choice.after) >= goal {
                return (path, choice.value);
            }
            path.push(choice);
            position = self.spawn(choice.after);
        }
        (path, 0.0)
    }
}

/// A new tile on a random empty cell, with classic odds.
#[inline]
pub fn with_new_tile(tables: &MoveTables, after: Bits, random: &mut Xoshiro256PlusPlus) -> Bits {
    let mut empty = tables.empty_cells(after);
    for _ in 0..random.random_range(0..empty.count_ones()) {
        empty &= empty - 1;
    }
    let is_four = random.random_ratio(1, Odds::Classic.one_four_in());
    after | (1 + Bits::from(is_four)) << empty.trailing_zeros()
}
