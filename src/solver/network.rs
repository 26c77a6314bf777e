//! The n-tuple network, which rates a 4x4 position in points still to come.
//!
//! The file is `2048net` and a version byte, then zlib over, in order:
//!
//! - the points in one step of a weight (`u16`), and each table's fallback weight (`i16`);
//! - one bit for each group, set if it is stored;
//! - for each stored group, its weight less that of the one before;
//! - for each stored group, one bit for each member that has a correction;
//! - the corrections.
//!
//! The last three are lists of 16-bit numbers, signed ones in zigzag form. A list is all its high
//! bytes and then all its low bytes, which compresses better.

use std::fmt;

use super::{
    bitboard::Bits,
    rules::Evaluation,
    search::larger,
    tuples::{GROUP_LEN, TABLE_GROUPS, TABLES, WEIGHTS, for_each_feature},
};

pub(crate) const MAGIC: &[u8; 8] = b"2048net\x01";
const MAX_UNPACKED_BYTES: usize = 10 << 20;
/// A position with more weights than this that training hardly saw is left to the heuristic.
const MAX_UNKNOWN_WEIGHTS: usize = 3;

/// Trained weights for 4x4, from `assets/network.bin`.
pub struct Network {
    weights: Box<[i16; WEIGHTS]>,
    fallbacks: [i16; TABLES],
    step: f32,
}

/// The bytes are not a whole network of a version that is known here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NetworkError;

impl fmt::Display for NetworkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the network file is damaged, cut off or of another version")
    }
}

impl std::error::Error for NetworkError {}

impl Network {
    /// The network that ships with the crate. Unpacking it takes a moment and 84 MB, so share one.
    /// A program that never calls this does not carry the weights.
    pub fn bundled() -> Self {
        Self::from_bytes(include_bytes!("../../assets/network.bin"))
            .expect("a test reads the bundled network")
    }

    /// Unpacks and checks a network file.
    pub fn from_bytes(file: &[u8]) -> Result<Self, NetworkError> {
        let packed = file.strip_prefix(MAGIC).ok_or(NetworkError)?;
        let bytes =
            miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(packed, MAX_UNPACKED_BYTES);
        Self::unpack(&bytes.or(Err(NetworkError))?).ok_or(NetworkError)
    }

    fn unpack(bytes: &[u8]) -> Option<Self> {
        let (step, bytes) = bytes.split_first_chunk()?;
        let (fallbacks, bytes) = bytes.split_at_checked(2 * TABLES)?;
        let (stored, bytes) = bytes.split_at_checked(TABLES * TABLE_GROUPS / 8)?;
        let count: usize = stored.iter().map(|byte| byte.count_ones() as usize).sum();
        let (differences, bytes) = bytes.split_at_checked(2 * count)?;
        let (masks, corrections) = bytes.split_at_checked(2 * count)?;
        let (mut groups, mut corrections) = (
            numbers(differences).zip(numbers(masks)),
            numbers(corrections),
        );

        let fallbacks: [i16; TABLES] =
            std::array::from_fn(|table| i16::from_le_bytes(fallbacks.as_chunks().0[table]));
        let (mut weights, mut shared) = (Vec::with_capacity(WEIGHTS), 0_i16);
        for group in 0..TABLES * TABLE_GROUPS {
            let mut members = [fallbacks[group / TABLE_GROUPS]; GROUP_LEN];
            if stored[group / 8] >> (group % 8) & 1 == 1 {
                let (difference, mut mask) = groups.next()?;
                shared = shared.wrapping_add(signed(difference));
                members.fill(shared);
                while mask != 0 {
                    *members.get_mut(mask.trailing_zeros() as usize)? =
                        shared.wrapping_add(signed(corrections.next()?));
                    mask &= mask - 1;
                }
            }
            weights.extend_from_slice(&members);
        }
        let weights = weights.into_boxed_slice().try_into().ok()?;
        corrections.next().is_none().then_some(Self {
            weights,
            fallbacks,
            step: u16::from_le_bytes(*step).into(),
        })
    }

    /// Whether training saw enough positions like this one for its value to mean something.
    pub(crate) fn knows(&self, position: Bits) -> bool {
        let mut unknown = 0;
        for_each_feature(position, |group, member| {
            unknown += usize::from(
                self.weights[group * GROUP_LEN + member] == self.fallbacks[group / TABLE_GROUPS],
            );
        });
        unknown <= MAX_UNKNOWN_WEIGHTS
    }
}

impl Evaluation<Bits> for Network {
    const IN_POINTS: bool = true;
    const MARGIN: f32 = 0.02;

    #[inline(always)]
    fn value(&self, &after: &Bits) -> f32 {
        let mut sum = 0;
        for_each_feature(after, |group, member| {
            sum += i32::from(self.weights[group * GROUP_LEN + member])
        });
        larger(sum as f32 * self.step, 1.0)
    }
}

fn numbers(list: &[u8]) -> impl Iterator<Item = u16> {
    let (high, low) = list.split_at(list.len() / 2);
    high.iter()
        .zip(low)
        .map(|(&high, &low)| u16::from_be_bytes([high, low]))
}

fn signed(zigzag: u16) -> i16 {
    (zigzag >> 1) as i16 ^ -((zigzag & 1) as i16)
}
