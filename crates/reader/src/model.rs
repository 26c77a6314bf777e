//! Names a whole number at once, with one hidden layer of rectified units. There are few tiles, so
//! that is surer than reading digit by digit, and digits that touch need no parting.
//!
//! The file is the weights in 128ths, a signed byte each, in the order of the fields.

use super::ink::INPUTS;

/// An answer is an exponent up to that of 131072, with 0 for a written 0, or else this.
pub const NO_TILE: usize = 18;
pub const ANSWERS: usize = NO_TILE + 1;
pub const UNITS: usize = 112;
pub const STEPS_IN_ONE: f32 = 128.0;

/// A number that the model is less sure of than this is a doubt.
const SURE: f32 = 0.9;

pub struct Model {
    pub hidden: Vec<[f32; UNITS]>,
    pub bias: [f32; UNITS],
    pub output: Vec<[f32; ANSWERS]>,
}

pub struct Pass {
    pub units: [f32; UNITS],
    /// The chance of each answer. The chances add up to 1.
    pub chances: [f32; ANSWERS],
}

impl Model {
    pub fn from_weights(mut next: impl FnMut() -> f32) -> Self {
        Self {
            hidden: (0..INPUTS).map(|_| [(); UNITS].map(|()| next())).collect(),
            bias: [(); UNITS].map(|()| next()),
            output: (0..UNITS).map(|_| [(); ANSWERS].map(|()| next())).collect(),
        }
    }

    pub fn bundled() -> Self {
        let mut steps = include_bytes!("../../../assets/reader.bin").iter();
        Self::from_weights(|| {
            steps
                .next()
                .map_or(0.0, |&byte| f32::from(byte as i8) / STEPS_IN_ONE)
        })
    }

    /// The exponent of the likeliest tile, and whether that is sure. What is surely no tile, such as a mouse pointer, is
    /// guessed to be an empty cell.
    pub fn name(&self, inputs: &[f32; INPUTS]) -> (u8, bool) {
        let chances = self.pass(inputs).chances;
        let likeliest = (0..NO_TILE).max_by(|&one, &other| chances[one].total_cmp(&chances[other]));
        likeliest
            .filter(|_| chances[NO_TILE] < SURE)
            .map_or((0, false), |exponent| {
                (exponent as u8, chances[exponent] >= SURE)
            })
    }

    pub fn pass(&self, inputs: &[f32; INPUTS]) -> Pass {
        let units = weigh(self.bias, &self.hidden, inputs).map(|sum| sum.max(0.0));
        let sums = weigh([0.0; ANSWERS], &self.output, &units);
        let highest = sums.into_iter().fold(f32::MIN, f32::max);
        let odds = sums.map(|sum| (sum - highest).exp());
        let total: f32 = odds.iter().sum();
        Pass {
            units,
            chances: odds.map(|odds| odds / total),
        }
    }
}

fn weigh<const N: usize>(mut sums: [f32; N], weights: &[[f32; N]], inputs: &[f32]) -> [f32; N] {
    for (weights, input) in weights.iter().zip(inputs) {
        for (sum, weight) in sums.iter_mut().zip(weights) {
            *sum += weight * input;
        }
    }
    sums
}
