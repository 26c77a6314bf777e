//! The network of points as it is trained: full-precision weights that threads share without locks.

use std::{
    io,
    path::Path,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use game2048_solver::solver::{
    bitboard::Bits,
    tuples::{GROUP_LEN, Patterns, TABLE_GROUPS, WEIGHTS},
};

use crate::checkpoint;

/// The checkpoints of both boards have one length, so only their first bytes tell them apart.
fn checkpoint_kind(patterns: Patterns) -> checkpoint::Kind {
    match patterns {
        Patterns::FourByFour => checkpoint::Kind {
            magic: b"2048lab2",
            refusal: "this is not a training checkpoint for 4x4",
        },
        Patterns::ThreeByFour => checkpoint::Kind {
            magic: b"2048obl1",
            refusal: "this is not a training checkpoint for 3x4",
        },
    }
}

/// A race between threads loses one small update, which learning shrugs off.
#[derive(Default)]
struct Shared(AtomicU32);

impl Shared {
    fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Relaxed))
    }

    fn set(&self, value: f32) {
        self.0.store(value.to_bits(), Relaxed);
    }
}

/// Temporal coherence: a weight learns quickly while its errors agree in sign.
#[derive(Default)]
struct Coherence {
    signed: Shared,
    absolute: Shared,
    visits: Shared,
}

pub struct TrainablePoints {
    pub patterns: Patterns,
    weights: Vec<Shared>,
    coherence: Vec<Coherence>,
    pub rounds: u32,
}

impl TrainablePoints {
    pub fn new(patterns: Patterns) -> Self {
        // A first liking for big tiles in a corner leads to the style that people play, and away
        // from weaker ones. Optimistic starting values took too long to wear off.
        Self::starting_at(patterns, |group| {
            if group < TABLE_GROUPS {
                (1 << (group & 15)) as f32
            } else {
                0.0
            }
        })
    }

    /// A network that gives every position this value.
    pub fn level(patterns: Patterns, points: f32) -> Self {
        Self::starting_at(patterns, |_| points / patterns.features() as f32)
    }

    fn starting_at(patterns: Patterns, start: impl Fn(usize) -> f32) -> Self {
        Self {
            patterns,
            weights: (0..WEIGHTS)
                .map(|index| Shared(start(index / GROUP_LEN).to_bits().into()))
                .collect(),
            coherence: (0..WEIGHTS).map(|_| Coherence::default()).collect(),
            rounds: 0,
        }
    }

    /// In the first round each group learns as one weight, which is ten times as quick.
    #[inline(always)]
    fn index(&self, group: usize, member: usize) -> usize {
        group * GROUP_LEN + if self.rounds == 0 { 0 } else { member }
    }

    #[inline]
    pub fn value(&self, after: Bits) -> f32 {
        let mut sum = 0.0;
        self.patterns.for_each_feature(after, |group, member| {
            sum += self.weights[self.index(group, member)].get()
        });
        sum
    }

    /// Moves a position's value toward `target`, and returns its new value.
    #[inline]
    pub fn learn(&self, after: Bits, target: f32) -> f32 {
        let error = target - self.value(after);
        let share = error / self.patterns.features() as f32;
        self.patterns.for_each_feature(after, |group, member| {
            let index = self.index(group, member);
            let (
                weight,
                Coherence {
                    signed,
                    absolute,
                    visits,
                },
            ) = (&self.weights[index], &self.coherence[index]);
            let rate = if absolute.get() > 0.0 {
                signed.get().abs() / absolute.get()
            } else {
                1.0
            };
            weight.set(weight.get() + rate * share);
            signed.set(signed.get() + error);
            absolute.set(absolute.get() + error.abs());
            visits.set(visits.get() + 1.0);
        });
        self.value(after)
    }

    /// Old errors and visits fade, so that weights can follow the play as it improves.
    pub fn end_round(&mut self) {
        self.rounds += 1;
        if self.rounds == 1 {
            self.weights
                .chunks(GROUP_LEN)
                .for_each(|group| group.iter().for_each(|weight| weight.set(group[0].get())));
            self.coherence.fill_with(Coherence::default);
        }
        for Coherence {
            signed,
            absolute,
            visits,
        } in &self.coherence
        {
            signed.set(signed.get() * 0.25);
            absolute.set(absolute.get() * 0.25);
            visits.set(visits.get() * 0.9);
        }
    }

    /// Each weight, with how often it was updated lately.
    pub fn weights(&self) -> impl Iterator<Item = (f32, f32)> {
        self.weights
            .iter()
            .zip(&self.coherence)
            .map(|(weight, coherence)| (weight.get(), coherence.visits.get()))
    }

    fn numbers(&self) -> impl Iterator<Item = &Shared> {
        let coherence = self
            .coherence
            .iter()
            .flat_map(|entry| [&entry.signed, &entry.absolute, &entry.visits]);
        self.weights.iter().chain(coherence)
    }

    pub fn save(&self, path: &Path) -> io::Result<()> {
        checkpoint_kind(self.patterns).save(path, self.rounds, self.numbers().map(Shared::get))
    }

    pub fn load(patterns: Patterns, path: &Path) -> io::Result<Self> {
        let mut checkpoint = checkpoint_kind(patterns).open(path)?;
        let network = Self {
            rounds: checkpoint.rounds,
            ..Self::new(patterns)
        };
        for number in network.numbers() {
            number.set(checkpoint.next_number()?);
        }
        Ok(network)
    }
}
