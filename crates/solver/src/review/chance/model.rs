//! Two hidden layers of rectified units, and a logistic output.
//!
//! The file is zlib over a list of every weight in 256ths, in the order of the fields.

use super::{
    Manner,
    inputs::{self, INPUTS},
};
use crate::solver::{bitboard::Bits, layer::add_scaled, unpacking};

pub const WIDE: usize = 96;
pub const NARROW: usize = 32;
pub const STEPS_IN_ONE: f32 = 256.0;
const WEIGHTS: usize = INPUTS * WIDE + WIDE * NARROW + 2 * NARROW;

pub struct Model {
    pub first: Vec<[f32; WIDE]>,
    pub second: Vec<[f32; NARROW]>,
    pub bias: [f32; NARROW],
    pub output: [f32; NARROW],
}

/// Each layer's values for one position.
pub struct Pass {
    pub wide: [f32; WIDE],
    pub narrow: [f32; NARROW],
    pub chance: f32,
}

impl Model {
    pub fn from_weights(mut next: impl FnMut() -> f32) -> Self {
        Self {
            first: (0..INPUTS).map(|_| [(); WIDE].map(|()| next())).collect(),
            second: (0..WIDE).map(|_| [(); NARROW].map(|()| next())).collect(),
            bias: [(); NARROW].map(|()| next()),
            output: [(); NARROW].map(|()| next()),
        }
    }

    pub fn from_bytes(file: &[u8]) -> Option<Self> {
        let list = unpacking::inflate(file, 2 * WEIGHTS).ok()?;
        let mut steps = unpacking::numbers(&list).map(unpacking::signed);
        (list.len() == 2 * WEIGHTS)
            .then(|| Self::from_weights(|| f32::from(steps.next().unwrap_or(0)) / STEPS_IN_ONE))
    }

    pub fn chance(&self, after: Bits, manner: &Manner) -> f32 {
        self.pass(after, manner).chance
    }

    pub fn pass(&self, after: Bits, manner: &Manner) -> Pass {
        let mut wide = [0.0; WIDE];
        inputs::for_each(after, manner, |input, share| {
            add_scaled(&mut wide, share, &self.first[input])
        });
        let wide = wide.map(|sum| sum.max(0.0));
        let mut narrow = self.bias;
        for (&unit, weights) in wide.iter().zip(&self.second) {
            if unit > 0.0 {
                add_scaled(&mut narrow, unit, weights);
            }
        }
        let narrow = narrow.map(|sum| sum.max(0.0));
        let log_odds = dot(&narrow, &self.output);
        Pass {
            wide,
            narrow,
            chance: 1.0 / (1.0 + (-log_odds).exp()),
        }
    }
}

pub fn dot(one: &[f32; NARROW], other: &[f32; NARROW]) -> f32 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}
