//! The n-tuple network that rates a 4x4 position from 8192 on, by its chance of getting through.
//!
//! The weights add up to the logarithm of the odds of losing soon. Each set of weights is one part of the
//! file: zlib over one bit for each weight, set if it is not 0, and then the list of those weights.

use super::{
    NetworkError,
    bitboard::Bits,
    endgame_tuples::{BLOCK_SET, FeatureReader, SETS, WEIGHTS},
    formation::is_block,
    rules::Evaluation,
    sparse::SparseIndex,
    unpacking::{inflate, numbers, reserve, signed},
};

/// The odds of losing grow by this factor with each step of a weight.
pub const STEP_FACTOR: f64 = 1.0 + 1.0 / 256.0;
/// Sums further from 0 than this are all but certain, one way or the other.
const MAX_SUM: i32 = 3000;
pub const INDEX_BYTES: usize = WEIGHTS.div_ceil(32) * 4;
const MAX_UNPACKED_BYTES: usize = 8 << 20;
/// A position with more weights than this that are not stored is left to the other evaluators.
const MAX_UNKNOWN_WEIGHTS: usize = 20;
/// A move whose odds of losing are over this many times the best move's is not searched deeply.
const CONTENDER_ODDS: f32 = 1.5;

pub struct WeightSet {
    index: SparseIndex,
    /// A 0 for all that are not stored, and then those that are.
    weights: Vec<i16>,
}

impl WeightSet {
    pub fn unpack(packed: &[u8]) -> Result<Self, NetworkError> {
        let bytes = inflate(packed, MAX_UNPACKED_BYTES)?;
        let (bits, list) = bytes
            .split_at_checked(INDEX_BYTES)
            .ok_or(NetworkError::DAMAGED)?;
        let index = SparseIndex::new(bits)?;
        if list.len() != 2 * index.stored() {
            return Err(NetworkError::DAMAGED);
        }
        let mut weights = reserve(1 + index.stored())?;
        weights.push(0);
        weights.extend(numbers(list).map(signed));
        Ok(Self { index, weights })
    }

    #[inline(always)]
    pub fn weight(&self, index: u32) -> i16 {
        let place = self.index.place(index as usize);
        self.weights[place.map_or(0, |place| 1 + place)]
    }
}

pub(crate) struct EndgameNetwork {
    sets: Vec<WeightSet>,
    reader: FeatureReader,
    /// The chance of getting through, for each sum from `-MAX_SUM` up.
    chances: Vec<f32>,
}

impl EndgameNetwork {
    pub fn unpack(parts: &[&[u8]]) -> Result<Self, NetworkError> {
        if parts.len() != SETS {
            return Err(NetworkError::DAMAGED);
        }
        let sets = parts.iter().copied().map(WeightSet::unpack);
        Ok(Self {
            sets: sets.collect::<Result<_, _>>()?,
            reader: FeatureReader::new()?,
            chances: chances(),
        })
    }

    /// How this network rates all that follows from a position.
    pub fn following(&self, position: Bits) -> Following<'_> {
        Following {
            network: self,
            block: is_block(position).then(|| &self.sets[BLOCK_SET]),
        }
    }
}

/// The network for one search. The formation is settled at its root, so that no move gains by
/// leaving it for one that is rated more kindly.
#[derive(Clone, Copy)]
pub(crate) struct Following<'a> {
    network: &'a EndgameNetwork,
    block: Option<&'a WeightSet>,
}

impl Following<'_> {
    pub fn is_block(&self) -> bool {
        self.block.is_some()
    }

    /// Whether training saw enough positions like this one for its value to mean something.
    pub fn knows(&self, after: Bits) -> bool {
        self.weights(after).filter(|&weight| weight == 0).count() <= MAX_UNKNOWN_WEIGHTS
    }

    #[inline(always)]
    fn weights(&self, after: Bits) -> impl Iterator<Item = i32> {
        let (network, features) = (self.network, self.network.reader.read(after));
        let set = self.block.unwrap_or(&network.sets[features.stage]);
        features
            .indices
            .into_iter()
            .map(|index| i32::from(set.weight(index)))
    }
}

impl Evaluation<Bits> for Following<'_> {
    const IN_POINTS: bool = false;

    fn contender_floor(best: f32) -> f32 {
        best / (best + CONTENDER_ODDS * (1.0 - best))
    }

    #[inline(always)]
    fn value(&self, &after: &Bits) -> f32 {
        let sum: i32 = self.weights(after).sum();
        self.network.chances[(sum.clamp(-MAX_SUM, MAX_SUM) + MAX_SUM) as usize]
    }
}

/// Made by multiplying alone, as `exp` and `powi` may round differently from device to device.
fn chances() -> Vec<f32> {
    let lowest_odds = (0..MAX_SUM).fold(1.0, |odds, _| odds / STEP_FACTOR);
    std::iter::successors(Some(lowest_odds), |odds| Some(odds * STEP_FACTOR))
        .take(2 * MAX_SUM as usize + 1)
        .map(|odds| (1.0 / (1.0 + odds)) as f32)
        .collect()
}
