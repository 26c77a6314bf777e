//! The endgame network as it is trained: full-precision weights, and Adagrad with one rate for each row.

use std::{io, path::Path};

use game2048_solver::solver::{
    NetworkError,
    endgame::{
        EndgameNetwork, Head, INDEX_BYTES, ROW_STEP, SECOND_WIDTH, THIRD_WIDTH, WIDTH, chance,
    },
    endgame_features::{PAIR_ROWS, ROWS, features},
    layer::{Layer, Row, add_scaled, positive},
    network::Parts,
};
use rand::{Rng, RngExt};

use super::{export::stored_importance, samples::Sample};
use crate::checkpoint;

const CHECKPOINT_KIND: checkpoint::Kind = checkpoint::Kind {
    magic: b"2048end3",
    refusal: "this is not an endgame checkpoint",
};
const FIRST_RATE: f32 = 0.05;
const HEAD_RATE: f32 = 0.005;
/// An error is divided by the position's risk plus this much. Safe positions would otherwise learn too little to stay safe.
const LOW_RISK: f32 = 0.03;
/// The risk at which an error counts as it is.
const USUAL_RISK: f32 = 0.1;
/// Keeps the first steps of a row small.
const EPSILON: f32 = 1e-3;
/// Sums decay no further than this, as subnormal numbers would be slow.
const LEAST_GRADIENTS: f32 = 1e-12;

/// The sum of a row's recent squared gradients. The larger it is, the less the row moves.
#[derive(Clone, Copy, Default)]
struct Gradients {
    recent: f32,
    /// What has decayed from `recent`. It decays far more slowly, and the two together are the row's importance.
    lasting: f32,
}

impl Gradients {
    /// Counts a gradient in, and returns the factor for its step.
    #[inline(always)]
    fn add(&mut self, squared: f32) -> f32 {
        self.recent += squared;
        1.0 / (self.recent + EPSILON).sqrt()
    }
}

pub struct TrainableEndgame {
    first: Vec<Row<f32, WIDTH>>,
    pub head: Head,
    /// For each row of each layer.
    gradients: [Vec<Gradients>; 4],
    pub rounds: u32,
}

impl TrainableEndgame {
    fn empty() -> Self {
        let rows = [ROWS, WIDTH + 1, SECOND_WIDTH + 1, THIRD_WIDTH + 1];
        Self {
            first: vec![Row([0.0; WIDTH]); ROWS],
            head: Head::from_fn(|| 0.0),
            gradients: rows.map(|rows| vec![Gradients::default(); rows]),
            rounds: 0,
        }
    }

    /// Of the first layer, only the pairs start at random, so that rare rows stay near 0 and need not be stored.
    pub fn new(random: &mut impl Rng) -> Self {
        let mut weight = || random.random_range(-0.25..0.25);
        let mut network = Self {
            head: Head::from_fn(&mut weight),
            ..Self::empty()
        };
        network.first[PAIR_ROWS].fill_with(|| Row(std::array::from_fn(|_| weight())));
        network
    }

    /// Goes on from the weights in a network file.
    pub fn from_network(file: &[u8]) -> Result<Self, NetworkError> {
        let (stored, mut network) = (
            EndgameNetwork::unpack(Parts::split(file)?.endgame)?,
            Self::empty(),
        );
        for index in 0..ROWS {
            if let Some(row) = stored.row(index) {
                network.first[index].0 = row.map(|steps| f32::from(steps) * ROW_STEP);
                network.gradients[0][index].lasting = stored_importance(row);
            }
        }
        network.head = stored.head;
        Ok(network)
    }

    /// One step of gradient descent on the cross-entropy, at `rate_factor` times the full rate.
    pub fn learn(&mut self, sample: Sample, rate_factor: f32) {
        let (rows, head) = (features(sample.after), &mut self.head);
        let mut first = [0.0; WIDTH];
        for &row in &rows {
            add_scaled(&mut first, 1.0, &self.first[row].0);
        }
        let second = head.second.outputs(&first);
        let third = head.third.outputs(&second);
        let chance = chance(head.last.outputs(&third)[0]);
        let error = (chance - sample.chance) * (USUAL_RISK + LOW_RISK) / (1.0 - chance + LOW_RISK);

        let ([of_first, of_second, of_third, of_last], rate) =
            (&mut self.gradients, rate_factor * HEAD_RATE);
        let errors = backpropagate(&mut head.last, of_last, &third, &[error], rate);
        let errors = backpropagate(&mut head.third, of_third, &second, &errors, rate);
        let errors = backpropagate(&mut head.second, of_second, &first, &errors, rate);
        let squared = dot(&errors, &errors) / WIDTH as f32;
        for &row in &rows {
            let step = rate_factor * FIRST_RATE * of_first[row].add(squared);
            add_scaled(&mut self.first[row].0, step, &errors);
        }
    }

    /// Old gradients decay, so that the weights can follow the play as it improves.
    pub fn decay(&mut self) {
        for gradients in self.gradients.iter_mut().flatten() {
            if gradients.recent > LEAST_GRADIENTS {
                gradients.lasting += 0.1 * gradients.recent;
                gradients.recent *= 0.9;
            }
        }
    }

    pub fn end_round(&mut self) {
        self.rounds += 1;
        for gradients in self.gradients.iter_mut().flatten() {
            gradients.lasting *= 0.9;
        }
    }

    /// The rows of the first layer that `pack` keeps, given their weights and their importance. They come after the
    /// bits that tell which they are.
    pub fn rows<T>(&self, pack: impl Fn(&[f32; WIDTH], f32) -> Option<T>) -> (Vec<u8>, Vec<T>) {
        let (mut stored, mut rows) = (vec![0; INDEX_BYTES], Vec::with_capacity(ROWS));
        for (index, (row, gradients)) in self.first.iter().zip(&self.gradients[0]).enumerate() {
            if let Some(packed) = pack(&row.0, gradients.recent + gradients.lasting) {
                stored[index / 8] |= 1 << (index % 8);
                rows.push(packed);
            }
        }
        (stored, rows)
    }

    /// The network as the solver would have it, if its file could be of any size.
    pub fn snapshot(&self) -> io::Result<EndgameNetwork> {
        let steps = |weight: f32| (weight / ROW_STEP).round_ties_even() as i16;
        let (stored, rows) =
            self.rows(|weights, importance| (importance > 0.0).then(|| Row(weights.map(steps))));
        EndgameNetwork::new(&stored, rows, self.head.clone()).map_err(io::Error::other)
    }

    pub fn save(&self, path: &Path) -> io::Result<()> {
        let first = self.first.iter().flat_map(|row| row.0);
        let gradients = self.gradients.iter().flatten();
        let gradients = gradients.flat_map(|gradients| [gradients.recent, gradients.lasting]);
        let numbers = first.chain(gradients).chain(head_weights(&self.head));
        CHECKPOINT_KIND.save(path, self.rounds, numbers)
    }

    pub fn load(path: &Path) -> io::Result<Self> {
        let (mut checkpoint, mut network) = (CHECKPOINT_KIND.open(path)?, Self::empty());
        let first = network.first.iter_mut().flat_map(|row| &mut row.0);
        let gradients = network.gradients.iter_mut().flatten();
        let gradients = gradients.flat_map(|Gradients { recent, lasting }| [recent, lasting]);
        let mut head = vec![0.0; Head::WEIGHTS];
        for number in first.chain(gradients).chain(&mut head) {
            *number = checkpoint.next_number()?;
        }
        let mut head = head.into_iter();
        network.head = Head::from_fn(|| head.next().unwrap_or(0.0));
        network.rounds = checkpoint.rounds;
        Ok(network)
    }
}

/// In the order in which `Head::from_fn` takes them.
pub fn head_weights(head: &Head) -> impl Iterator<Item = f32> {
    let second = head.second.rows.iter().flat_map(|row| row.0);
    let third = head.third.rows.iter().flat_map(|row| row.0);
    let last = head.last.rows.iter().flat_map(|row| row.0);
    second.chain(third).chain(last)
}

/// Moves a layer's outputs along `errors`, and returns the errors of its inputs.
#[inline(always)]
fn backpropagate<const INPUTS: usize, const OUTPUTS: usize>(
    layer: &mut Layer<INPUTS, OUTPUTS>,
    gradients: &mut [Gradients],
    inputs: &[f32; INPUTS],
    errors: &[f32; OUTPUTS],
    rate: f32,
) -> [f32; INPUTS] {
    let (squared, mut input_errors) = (dot(errors, errors) / OUTPUTS as f32, [0.0; INPUTS]);
    for index in positive(inputs, &mut [0; INPUTS])
        .iter()
        .copied()
        .map(usize::from)
    {
        let (row, input) = (&mut layer.rows[index].0, inputs[index]);
        input_errors[index] = dot(row, errors);
        let step = rate * input * gradients[index].add(squared * input * input);
        add_scaled(row, step, errors);
    }
    let step = rate * gradients[INPUTS].add(squared);
    add_scaled(&mut layer.rows[INPUTS].0, step, errors);
    input_errors
}

/// Adds by halves, which the processor can do many at a time.
#[inline(always)]
fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    const { assert!(N.is_power_of_two()) };
    let mut terms: [f32; N] = std::array::from_fn(|index| one[index] * other[index]);
    for half in (0..N.ilog2()).rev().map(|power| 1 << power) {
        for index in 0..half {
            terms[index] += terms[half + index];
        }
    }
    terms[0]
}
