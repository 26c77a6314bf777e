//! Greedy games on packed boards, for training.

use game2048_rules::engine::{
    Direction::{self, Down, Left, Right, Up},
    Odds,
};
use game2048_solver::solver::bitboard::{Bits, MoveTables, top};
use rand::{RngExt, rngs::Xoshiro256PlusPlus};

/// The orders in which a careless player who heads for the top left corner tries the moves.
const UP_FIRST: [Direction; 4] = [Up, Left, Right, Down];
const LEFT_FIRST: [Direction; 4] = [Left, Up, Right, Down];

/// How a simulated player strays from the best move, for one game.
#[derive(Clone, Copy)]
pub struct Carelessness {
    /// The share of moves that are made without thought.
    share: f64,
    /// Whether those moves head for a corner, or go in any direction.
    has_habit: bool,
}

impl Carelessness {
    pub fn draw(random: &mut Xoshiro256PlusPlus) -> Self {
        Self {
            share: random.random::<f64>().powi(2).max(0.01),
            has_habit: random.random_bool(0.5),
        }
    }
}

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

    /// The position after a move that is made without thought, or `None` if the player thinks this time.
    pub fn careless_move(&mut self, position: Bits, carelessness: Carelessness) -> Option<Bits> {
        if !self.random.random_bool(carelessness.share) {
            return None;
        }
        let slides = self.tables.slides(position);
        let habit = if self.random.random_bool(0.5) {
            UP_FIRST
        } else {
            LEFT_FIRST
        };
        let mut any_order = Direction::ALL;
        any_order.rotate_left(self.random.random_range(0..4));
        let order = if carelessness.has_habit {
            habit
        } else {
            any_order
        };
        let mut afters = order
            .into_iter()
            .map(|direction| slides[direction as usize].0);
        afters.find(|&after| after != position)
    }

    /// Plays a game carelessly, but has each position learn what it is worth with good play from there on.
    /// Returns the number of moves.
    pub fn learn_careless_game(
        &mut self,
        value: impl Fn(Bits) -> f32,
        learn: impl Fn(Bits, f32) -> f32,
    ) -> u64 {
        let carelessness = Carelessness::draw(&mut self.random);
        let (mut after, mut moves) = (self.spawn(0), 0);
        loop {
            let position = self.spawn(after);
            let best = self.best(position, &value);
            learn(after, best.map_or(0.0, |best| best.value));
            moves += 1;
            let Some(best) = best else { return moves };
            after = self
                .careless_move(position, carelessness)
                .unwrap_or(best.after);
        }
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
