//! A fully connected layer of a neural network.

/// Sums are made in parts of this size, which stay in the registers of any processor with SIMD.
pub(super) const REGISTER_BYTES: usize = 128;

/// Aligned to a cache line, so that no vector load spans two.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row<T, const N: usize>(pub [T; N]);

/// A layer that applies ReLU to its inputs: those below 0 count as 0.
#[derive(Clone)]
pub struct Layer<const INPUTS: usize, const OUTPUTS: usize> {
    /// One row for each input, and then the biases.
    pub rows: Vec<Row<f32, OUTPUTS>>,
}

impl<const INPUTS: usize, const OUTPUTS: usize> Layer<INPUTS, OUTPUTS> {
    pub const WEIGHTS: usize = (INPUTS + 1) * OUTPUTS;

    /// Takes the weights in the order of `rows`.
    pub fn from_fn(mut weight: impl FnMut() -> f32) -> Self {
        let row = |_| Row(std::array::from_fn(|_| weight()));
        Self {
            rows: (0..=INPUTS).map(row).collect(),
        }
    }

    /// Adds in a fixed order, so every device rounds alike.
    #[inline(always)]
    pub fn outputs(&self, inputs: &[f32; INPUTS]) -> [f32; OUTPUTS] {
        const PART: usize = REGISTER_BYTES / size_of::<f32>();
        let (rows, mut outputs) = (&self.rows[..=INPUTS], [0.0; OUTPUTS]);
        let mut places = [0; INPUTS];
        let places = positive(inputs, &mut places);
        for start in (0..OUTPUTS).step_by(PART) {
            let part = start..OUTPUTS.min(start + PART);
            let sums = &mut outputs[part.clone()];
            add_scaled(sums, 1.0, &rows[INPUTS].0[part.clone()]);
            for input in places.iter().copied().map(usize::from) {
                add_scaled(sums, inputs[input], &rows[input].0[part.clone()]);
            }
        }
        outputs
    }
}

/// Lists the places of the numbers above 0, which are few, without a branch for each number.
#[inline(always)]
pub fn positive<'a, const N: usize>(numbers: &[f32; N], places: &'a mut [u8; N]) -> &'a [u8] {
    const { assert!(N.is_power_of_two() && N <= 256) };
    let mut count = 0;
    for (place, &number) in numbers.iter().enumerate() {
        places[count % N] = place as u8;
        count += usize::from(number > 0.0);
    }
    &places[..count]
}

#[inline(always)]
pub fn add_scaled(sums: &mut [f32], scale: f32, terms: &[f32]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += scale * term;
    }
}
