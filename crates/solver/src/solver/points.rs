//! The n-tuple network that rates a 4x4 or a 3x4 position in points still to come.
//!
//! Its part of the file is zlib over, in order:
//!
//! - the points in one step of a weight (`u16`), and each table's fallback weight (`i16`);
//! - one bit for each group, set if it is stored;
//! - for each stored group, its weight less that of the one before;
//! - for each stored group, one bit for each member that has a correction;
//! - the corrections.
//!
//! The last three are lists of 16-bit numbers, signed ones in zigzag form.

use super::{
    NetworkError,
    bitboard::Bits,
    formation::tidiness,
    groups::Groups,
    rules::Evaluation,
    search::larger,
    tuples::{GROUP_LEN, Patterns, TABLE_GROUPS, TABLES},
    unpacking::{inflate, numbers, signed},
};

const MAX_UNPACKED_BYTES: usize = 10 << 20;
/// A position with more weights than this that training hardly saw is left to the heuristic.
const MAX_UNKNOWN_WEIGHTS: usize = 3;
/// A move that looks worse than the best by more than this share is not searched deeply.
const CONTENDER_GAP: f32 = 0.02;

pub struct PointsNetwork {
    groups: Groups,
    step: f32,
}

impl PointsNetwork {
    pub fn unpack(packed: &[u8]) -> Result<Self, NetworkError> {
        let bytes = inflate(packed, MAX_UNPACKED_BYTES)?;
        let mut rest = &bytes[..];
        let mut take = |len| rest.split_off(..len).ok_or(NetworkError::DAMAGED);
        let (step, fallbacks) = (take(2)?, take(2 * TABLES)?);

        let stored = take(TABLES * TABLE_GROUPS / 8)?;
        let count = stored
            .iter()
            .map(|byte| byte.count_ones() as usize)
            .sum::<usize>();
        let (differences, masks) = (take(2 * count)?, take(2 * count)?);
        let fallbacks =
            std::array::from_fn(|table| i16::from_le_bytes(fallbacks.as_chunks().0[table]));
        let mut groups = Groups::new(
            fallbacks,
            count,
            numbers(masks).filter(|&mask| mask != 0).count(),
        )?;
        let (mut corrections, mut shared) = (numbers(rest), 0_i16);
        let indices =
            (0..TABLES * TABLE_GROUPS).filter(|group| stored[group / 8] >> (group % 8) & 1 == 1);
        for ((group, difference), mask) in indices.zip(numbers(differences)).zip(numbers(masks)) {
            shared = shared.wrapping_add(signed(difference));
            let members = corrected(shared, mask, &mut corrections).ok_or(NetworkError::DAMAGED)?;
            groups.push(group, if mask == 0 { &members[..1] } else { &members });
        }
        if corrections.next().is_some() {
            return Err(NetworkError::DAMAGED);
        }
        Ok(Self {
            groups,
            step: u16::from_le_bytes([step[0], step[1]]).into(),
        })
    }

    /// Whether training saw enough 4x4 positions like this one for its value to mean something.
    pub fn knows(&self, after: Bits) -> bool {
        let mut unknown = 0;
        Patterns::FourByFour.for_each_feature(after, |group, _| {
            unknown += usize::from(!self.groups.is_stored(group));
        });
        unknown <= MAX_UNKNOWN_WEIGHTS
    }

    /// The points still to come after a slide.
    #[inline(always)]
    pub fn points(&self, patterns: Patterns, after: Bits) -> f32 {
        let mut sum = 0;
        patterns.for_each_feature(after, |group, member| {
            sum += i32::from(self.groups.weight(group, member))
        });
        sum as f32 * self.step
    }
}

impl Evaluation<Bits> for &PointsNetwork {
    const IN_POINTS: bool = true;

    fn contender_floor(best: f32) -> f32 {
        best * (1.0 - CONTENDER_GAP)
    }

    #[inline(always)]
    fn value(&self, &after: &Bits) -> f32 {
        larger(
            self.points(Patterns::FourByFour, after) * tidiness(after),
            1.0,
        )
    }
}

fn corrected(
    shared: i16,
    mut mask: u16,
    corrections: &mut impl Iterator<Item = u16>,
) -> Option<[i16; GROUP_LEN]> {
    let mut members = [shared; GROUP_LEN];
    while mask != 0 {
        *members.get_mut(mask.trailing_zeros() as usize)? =
            shared.wrapping_add(signed(corrections.next()?));
        mask &= mask - 1;
    }
    Some(members)
}
