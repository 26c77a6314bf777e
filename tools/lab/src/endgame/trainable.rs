//! The endgame network as it is trained, with full-precision weights.

use std::{io, path::Path};

use game2048_solver::solver::{
    NetworkError,
    endgame::{STEP_FACTOR, WeightSet},
    endgame_tuples::{Features, SETS, WEIGHTS},
    network::Parts,
};

use crate::checkpoint;

const CHECKPOINT_KIND: checkpoint::Kind = checkpoint::Kind {
    magic: b"2048end2",
    refusal: "this is not an endgame checkpoint",
};
/// The most that one weight moves, for an error of 1. Twice this would overshoot at a risk of one half.
const RATE: f32 = 0.07;

/// Temporal coherence: a weight learns quickly while its errors agree in sign.
#[derive(Clone, Copy, Default)]
struct Errors {
    signed: f32,
    absolute: f32,
    /// The absolute error with a long memory, which tells how much the weight matters.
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
    fn new() -> Self {
        Self {
            weights: vec![0.0; SETS * WEIGHTS],
            errors: vec![Errors::default(); SETS * WEIGHTS],
            rounds: 0,
        }
    }

    /// Goes on from the weights in a network file.
    pub fn from_network(file: &[u8]) -> Result<Self, NetworkError> {
        let (parts, mut network) = (Parts::split(file)?.endgame, Self::new());
        for (weights, part) in network.weights.chunks_mut(WEIGHTS).zip(parts) {
            let stored = WeightSet::unpack(part)?;
            for (weight, index) in weights.iter_mut().zip(0..) {
                *weight = f32::from(stored.weight(index)) * STEP_FACTOR.ln() as f32;
            }
        }
        Ok(network)
    }

    #[inline(always)]
    pub fn log_odds(&self, features: &Features) -> f32 {
        let weights = &self.weights[features.stage * WEIGHTS..][..WEIGHTS];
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
        let first = features.stage * WEIGHTS;
        let weights = &mut self.weights[first..][..WEIGHTS];
        let errors = &mut self.errors[first..][..WEIGHTS];
        // All the errors are fetched before any is changed, so that the waits for memory overlap.
        let before = features.indices.map(|index| errors[index as usize]);
        for (&index, before) in features.indices.iter().zip(before) {
            // A weight that has had no error yet learns at the full rate.
            let coherence = (before.signed.abs() + 1e-9) / (before.absolute + 1e-9);
            let change = RATE * coherence * error;
            weights[index as usize] += change;
            log_odds += change;
            errors[index as usize] = Errors {
                signed: before.signed + error,
                absolute: before.absolute + error.abs(),
                lasting: before.lasting + error.abs(),
            };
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
    }

    /// A weight, with how much it matters.
    pub fn weight(&self, set: usize, index: usize) -> (f32, f32) {
        let index = set * WEIGHTS + index;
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
