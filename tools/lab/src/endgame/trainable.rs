//! The endgame network as it is trained, with full-precision weights.

use std::{io, path::Path};

use crate::checkpoint;
use game2048::solver::endgame_tuples::{Features, STAGES, WEIGHTS};

const CHECKPOINT_KIND: checkpoint::Kind = checkpoint::Kind {
    magic: b"2048end1",
    refusal: "this is not an endgame checkpoint",
};
/// The most that one weight moves, for an error of 1. At twice this, play stays weak.
const RATE: f32 = 0.15;
/// For this many rounds all stages learn as one, which is quicker. Then each refines a copy.
const SHARED_ROUNDS: u32 = 12;

/// Temporal coherence: a weight learns quickly while its errors agree in sign.
#[derive(Clone, Copy, Default)]
struct Errors {
    signed: f32,
    absolute: f32,
    /// As `absolute`, but with a long memory. It tells how much the weight matters.
    lasting: f32,
}

pub struct TrainableEndgame {
    weights: Vec<f32>,
    errors: Vec<Errors>,
    pub rounds: u32,
}

/// The chance of losing, from the logarithm of its odds.
pub fn risk(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

impl TrainableEndgame {
    pub fn new() -> Self {
        Self {
            weights: vec![0.0; STAGES * WEIGHTS],
            errors: vec![Errors::default(); STAGES * WEIGHTS],
            rounds: 0,
        }
    }

    #[inline(always)]
    fn first_weight(&self, stage: usize) -> usize {
        if self.rounds < SHARED_ROUNDS {
            0
        } else {
            stage * WEIGHTS
        }
    }

    #[inline(always)]
    pub fn log_odds(&self, features: &Features) -> f32 {
        let weights = &self.weights[self.first_weight(features.stage)..][..WEIGHTS];
        // Four sums, so that an addition seldom waits for the one before.
        let mut sums = [0.0; 4];
        for indices in features.indices.as_chunks::<4>().0 {
            for (sum, &index) in sums.iter_mut().zip(indices) {
                *sum += weights[index as usize];
            }
        }
        sums.iter().sum()
    }

    /// Moves a position's risk toward `target`, and returns its new risk.
    #[inline]
    pub fn learn(&mut self, features: &Features, target: f32) -> f32 {
        let mut log_odds = self.log_odds(features);
        let error = target - risk(log_odds);
        let first = self.first_weight(features.stage);
        let weights = &mut self.weights[first..][..WEIGHTS];
        let errors = &mut self.errors[first..][..WEIGHTS];
        for &index in &features.indices {
            let errors = &mut errors[index as usize];
            // A weight that has had no error yet learns at the full rate.
            let coherence = (errors.signed.abs() + 1e-9) / (errors.absolute + 1e-9);
            let change = RATE * coherence * error;
            weights[index as usize] += change;
            log_odds += change;
            errors.signed += error;
            errors.absolute += error.abs();
            errors.lasting += error.abs();
        }
        risk(log_odds)
    }

    /// Old errors fade, so that weights can follow the play as it improves. They fade less with
    /// each round, which lets the weights settle.
    pub fn end_round(&mut self) {
        self.rounds += 1;
        let kept = self.rounds as f32 / (self.rounds as f32 + 8.0);
        let fade = |sum: f32, kept: f32| if sum.abs() < 1e-12 { 0.0 } else { sum * kept };
        for errors in &mut self.errors {
            errors.signed = fade(errors.signed, kept);
            errors.absolute = fade(errors.absolute, kept);
            errors.lasting = fade(errors.lasting, 0.95);
        }
        if self.rounds == SHARED_ROUNDS {
            self.weights = self.weights[..WEIGHTS].repeat(STAGES);
            let shared = self.errors[..WEIGHTS].iter().map(|errors| Errors {
                signed: errors.signed / STAGES as f32,
                absolute: errors.absolute / STAGES as f32,
                lasting: 0.0,
            });
            self.errors = shared.collect::<Vec<_>>().repeat(STAGES);
        }
    }

    /// A weight, with how much it matters.
    pub fn weight(&self, stage: usize, index: usize) -> (f32, f32) {
        let index = self.first_weight(stage) + index;
        (self.weights[index], self.errors[index].lasting)
    }

    pub fn save(&self, path: &Path) -> io::Result<()> {
        let entries = self.weights.iter().zip(&self.errors);
        let numbers = entries
            .flat_map(|(&weight, errors)| [weight, errors.signed, errors.absolute, errors.lasting]);
        CHECKPOINT_KIND.save(path, self.rounds, numbers)
    }

    pub fn load(path: &Path) -> io::Result<Self> {
        let mut checkpoint = CHECKPOINT_KIND.open(path)?;
        let mut network = Self {
            rounds: checkpoint.rounds,
            ..Self::new()
        };
        for (weight, errors) in network.weights.iter_mut().zip(&mut network.errors) {
            for number in [
                weight,
                &mut errors.signed,
                &mut errors.absolute,
                &mut errors.lasting,
            ] {
                *number = checkpoint.next_number()?;
            }
        }
        Ok(network)
    }
}
