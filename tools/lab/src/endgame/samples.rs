//! Self-play that looks one spawn ahead, and the values that the network is to learn from it.

use game2048_rules::engine::Odds;
use game2048_solver::solver::{
    bitboard::{Bits, MoveTables, tile_sum},
    endgame_features::{WALL, walls},
    formation::steps_astray,
    rules::{Evaluation, Rules},
};
use rand::rngs::Xoshiro256PlusPlus;

use super::{allowances::Allowances, arrangements::is_disturbed};
use crate::self_play::with_new_tile;

/// The λ of TD(λ): how far an error is passed back along a game.
const LAMBDA: f32 = 0.5;
/// About how many moves ahead a loss counts.
const HORIZON: f32 = 800.0;
/// With fewer walls than this, walls that are out of order do most of their harm beyond the horizon.
const MANY_WALLS: u32 = 4;
/// The risk that is added for each move with a few walls that are out of order.
const DISORDER_PENALTY: f32 = 0.0005;
/// With more empty cells than this, a spawn matters little, and the one that comes stands for all.
const MOST_EMPTY_CELLS: usize = 4;

/// A training sample: a position after a slide, and the chance of getting through that it is to have.
#[derive(Clone, Copy)]
pub struct Sample {
    pub after: Bits,
    pub chance: f32,
}

/// Which moves are played. Samples are worth what the best move is, in either style.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Free,
    /// The large tiles stay in place while any move allows it. Free play leaves an arrangement that the network
    /// underrates at once, and so never learns what it is worth.
    Locked,
}

/// One move of a game.
#[derive(Default)]
struct Step {
    after: Bits,
    /// The network's value for the position before the move.
    glance: f32,
    /// The network's value one spawn after the move, as a mean over the spawns if they are few.
    lookahead: Option<f32>,
    /// Whether the style ruled out a move that looked better.
    is_forced: bool,
}

pub struct Sampler {
    pub tables: MoveTables,
    allowances: Allowances,
    /// The walls that were last looked at, and their penalty.
    last_penalty: (Bits, f32),
    pub samples: Vec<Sample>,
}

impl Sampler {
    pub fn new(tables: MoveTables) -> Self {
        Self {
            tables,
            allowances: Allowances::new(),
            last_penalty: (0, 0.0),
            samples: Vec::new(),
        }
    }

    /// Plays on from a position after a slide, and adds the samples. Returns the position that `is_end`, or
    /// `None` if the game was lost.
    pub fn play(
        &mut self,
        network: &impl Evaluation<Bits>,
        start: Bits,
        style: Style,
        is_end: impl Fn(Bits) -> bool,
        random: &mut Xoshiro256PlusPlus,
    ) -> Option<Bits> {
        let mut path = Vec::new();
        let mut step = Step {
            after: start,
            lookahead: self.lookahead(network, start),
            ..Step::default()
        };
        let end = loop {
            let position = with_new_tile(&self.tables, step.after, random);
            let next = self.choose(network, position, style);
            let next_glance = next.as_ref().map_or(0.0, |next| next.glance);
            path.push((step.lookahead.unwrap_or(next_glance), step));
            match next {
                Some(next) if !is_end(next.after) => step = next,
                last => break last.map(|last| last.after),
            }
        };
        let mut error = 0.0;
        for (lookahead, step) in path.into_iter().rev() {
            error = self.add_sample(step.after, lookahead + LAMBDA * error) - step.glance;
            // A forced move that turns out badly says nothing against the move that looked better.
            if step.is_forced {
                error = error.max(0.0);
            }
        }
        end
    }

    /// The mean value over all spawns, or `None` if they are too many.
    fn lookahead(&self, network: &impl Evaluation<Bits>, after: Bits) -> Option<f32> {
        let empty = self.tables.empty_count(&after);
        let four = Odds::Classic.four_chance() as f32;
        let sum = |exponent| -> f32 {
            let spawns = self.tables.spawns(&after, exponent);
            let glance = |position| best_value(network, self.tables.afters(&position));
            spawns.map(glance).sum()
        };
        (empty <= MOST_EMPTY_CELLS).then(|| ((1.0 - four) * sum(1) + four * sum(2)) / empty as f32)
    }

    /// The slide with the best lookahead, of those that could be the best. The others become samples too, so
    /// that a move that is underrated does not stay so.
    fn choose<E: Evaluation<Bits>>(
        &mut self,
        network: &E,
        position: Bits,
        style: Style,
    ) -> Option<Step> {
        let mut afters: Vec<Bits> = self.tables.afters(&position).collect();
        let glance = best_value(network, afters.iter().copied());
        let mut top = glance;
        let spares = |after: &Bits| !is_disturbed(position, *after);
        if style == Style::Locked && afters.iter().any(spares) {
            afters.retain(spares);
            top = best_value(network, afters.iter().copied());
        }
        let floor = E::contender_floor(top).min(top);
        let contenders = afters
            .into_iter()
            .filter(|after| network.value(after) >= floor);
        let mut rated: Vec<_> = contenders
            .map(|after| (after, self.lookahead(network, after)))
            .collect();
        let worth = |(after, lookahead): &(Bits, Option<f32>)| {
            lookahead.unwrap_or_else(|| network.value(after))
        };
        rated.sort_by(|one, other| worth(one).total_cmp(&worth(other)));
        let (after, lookahead) = rated.pop()?;
        for (after, lookahead) in rated {
            if let Some(lookahead) = lookahead {
                self.add_sample(after, lookahead);
            }
        }
        Some(Step {
            after,
            glance,
            lookahead,
            is_forced: top < glance,
        })
    }

    /// Adds the sample for a position whose chance one move later is `lookahead`, and returns its chance.
    fn add_sample(&mut self, after: Bits, lookahead: f32) -> f32 {
        let chance = (lookahead + (1.0 - lookahead) / HORIZON) * (1.0 - self.penalty(walls(after)));
        let chance = self.allowances.raise(tile_sum(after), chance).max(0.0);
        self.samples.push(Sample { after, chance });
        chance
    }

    fn penalty(&mut self, walls: Bits) -> f32 {
        if walls != self.last_penalty.0 {
            let are_few = (tile_sum(walls) >> WALL).count_ones() < MANY_WALLS;
            let is_penalised = are_few && steps_astray(walls) > 0;
            self.last_penalty = (walls, if is_penalised { DISORDER_PENALTY } else { 0.0 });
        }
        self.last_penalty.1
    }
}

/// The value of the best of some slides, or 0 if there is none.
fn best_value(network: &impl Evaluation<Bits>, afters: impl Iterator<Item = Bits>) -> f32 {
    afters.fold(0.0, |best, after| network.value(&after).max(best))
}
