//! The neural network that rates a 4x4 position from 8192 on, by its chance of getting through the next 800 moves or so.
//!
//! Its first layer adds up one row of weights for each of the position's features. Three small layers
//! turn that sum into the logarithm of the odds of losing soon.
//!
//! Its part of the network file is zlib over:
//! - one bit for each row of the first layer, set if the row is stored;
//! - the list of the later layers' weights, in `HEAD_STEP`s;
//! - each stored row, as a byte that gives its scale in `ROW_STEP`s, and then each weight as a signed byte, in multiples of that scale.

use super::{
    NetworkError,
    bitboard::Bits,
    endgame_features::{FEATURES, ROWS, features},
    layer::{Layer, REGISTER_BYTES, Row},
    rules::Evaluation,
    sparse::SparseIndex,
    unpacking::{inflate, numbers, reserve, signed},
};

/// The outputs of each layer but the last.
pub const WIDTH: usize = 128;
pub const SECOND_WIDTH: usize = 64;
pub const THIRD_WIDTH: usize = 32;
pub const ROW_STEP: f32 = 1.0 / 1024.0;
pub const HEAD_STEP: f32 = 1.0 / 4096.0;
pub const INDEX_BYTES: usize = ROWS.div_ceil(32) * 4;
const MAX_UNPACKED_BYTES: usize = 8 << 20;
/// Log odds further from 0 than this are all but certain, one way or the other.
const MAX_LOG_ODDS: f32 = 12.0;
/// A position with more rows than this that are not stored is left to the other evaluators.
const MAX_UNKNOWN_ROWS: usize = 10;
/// A move whose odds of losing are over this many times the best move's is not searched deeply.
const CONTENDER_ODDS: f32 = 1.3;
/// Below this risk there is less to gain, so a search spends less in proportion, down to `LEAST_EFFORT`.
const FULL_EFFORT_RISK: f32 = 0.05;
const LEAST_EFFORT: f32 = 0.1;

/// The layers after the first.
#[derive(Clone)]
pub struct Head {
    pub second: Layer<WIDTH, SECOND_WIDTH>,
    pub third: Layer<SECOND_WIDTH, THIRD_WIDTH>,
    pub last: Layer<THIRD_WIDTH, 1>,
}

impl Head {
    pub const WEIGHTS: usize = Layer::<WIDTH, SECOND_WIDTH>::WEIGHTS
        + Layer::<SECOND_WIDTH, THIRD_WIDTH>::WEIGHTS
        + Layer::<THIRD_WIDTH, 1>::WEIGHTS;

    /// Takes the weights layer by layer.
    pub fn from_fn(mut weight: impl FnMut() -> f32) -> Self {
        Self {
            second: Layer::from_fn(&mut weight),
            third: Layer::from_fn(&mut weight),
            last: Layer::from_fn(&mut weight),
        }
    }
}

pub struct EndgameNetwork {
    index: SparseIndex,
    /// The stored rows of the first layer, in `ROW_STEP`s. The others are all 0.
    rows: Vec<Row<i16, WIDTH>>,
    pub head: Head,
}

impl EndgameNetwork {
    /// `stored` has `INDEX_BYTES`, with a bit set for each of `rows`.
    pub fn new(
        stored: &[u8],
        rows: Vec<Row<i16, WIDTH>>,
        head: Head,
    ) -> Result<Self, NetworkError> {
        let index = SparseIndex::new(stored)?;
        (index.stored() == rows.len())
            .then_some(Self { index, rows, head })
            .ok_or(NetworkError::DAMAGED)
    }

    pub fn unpack(packed: &[u8]) -> Result<Self, NetworkError> {
        let bytes = inflate(packed, MAX_UNPACKED_BYTES)?;
        let (start, rest) = bytes
            .split_at_checked(INDEX_BYTES + 2 * Head::WEIGHTS)
            .ok_or(NetworkError::DAMAGED)?;
        let ((stored, head), (packed_rows, [])) = (
            start.split_at(INDEX_BYTES),
            rest.as_chunks::<{ 1 + WIDTH }>(),
        ) else {
            return Err(NetworkError::DAMAGED);
        };
        let mut rows = reserve(packed_rows.len())?;
        rows.extend(packed_rows.iter().map(|[scale, multiples @ ..]| {
            Row(multiples.map(|multiple| i16::from(*scale) * i16::from(multiple as i8)))
        }));
        let mut steps = numbers(head).map(signed);
        let head = Head::from_fn(|| f32::from(steps.next().unwrap_or(0)) * HEAD_STEP);
        Self::new(stored, rows, head)
    }

    /// Whether training saw enough positions like this one for its value to mean something.
    pub fn knows(&self, after: Bits) -> bool {
        let rows = features(after).map(|index| self.row(index));
        rows.iter().filter(|row| row.is_none()).count() <= MAX_UNKNOWN_ROWS
    }

    #[inline(always)]
    pub fn row(&self, index: usize) -> Option<&[i16; WIDTH]> {
        self.index.place(index).map(|place| &self.rows[place].0)
    }

    /// Its helpers are inlined, so that they too use SIMD in wasm.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn log_odds(&self, after: Bits) -> f32 {
        let second = self.head.second.outputs(&self.first_layer(after));
        self.head.last.outputs(&self.head.third.outputs(&second))[0]
    }

    #[inline(always)]
    fn first_layer(&self, after: Bits) -> [f32; WIDTH] {
        const PART: usize = REGISTER_BYTES / size_of::<i16>();
        let mut rows = [&[0; WIDTH]; FEATURES];
        for (row, &index) in rows.iter_mut().zip(&features(after)) {
            *row = self.row(index).unwrap_or(row);
        }
        let mut outputs = [0.0; WIDTH];
        for (part, outputs) in outputs.chunks_mut(PART).enumerate() {
            let mut sums = [0_i16; PART];
            for row in &rows {
                for (sum, &weight) in sums.iter_mut().zip(&row[part * PART..]) {
                    *sum = sum.saturating_add(weight);
                }
            }
            for (output, &sum) in outputs.iter_mut().zip(&sums) {
                *output = f32::from(sum) * ROW_STEP;
            }
        }
        outputs
    }
}

impl Evaluation<Bits> for &EndgameNetwork {
    const IN_POINTS: bool = false;

    fn contender_floor(best: f32) -> f32 {
        best / (best + CONTENDER_ODDS * (1.0 - best))
    }

    fn effort(best: f32) -> f32 {
        ((1.0 - best) / FULL_EFFORT_RISK).clamp(LEAST_EFFORT, 1.0)
    }

    #[inline(always)]
    fn value(&self, &after: &Bits) -> f32 {
        chance(self.log_odds(after))
    }
}

/// The chance of getting through. Squaring ten times stands in for `exp`, which may round differently from device to device.
#[inline(always)]
pub fn chance(log_odds: f32) -> f32 {
    let root = 1.0 + log_odds.clamp(-MAX_LOG_ODDS, MAX_LOG_ODDS) / 1024.0;
    1.0 / (1.0 + (0..10).fold(root, |odds, _| odds * odds))
}
