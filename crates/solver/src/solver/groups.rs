//! The weights of a network of points in memory. A group takes no room if it is not stored, one weight if its
//! members are alike, and one weight for each member otherwise.

use super::{
    NetworkError,
    tuples::{GROUP_LEN, TABLE_GROUPS, TABLES},
    unpacking::reserve,
};

const BLOCK_GROUPS: usize = 32;

/// Covers 32 neighbouring groups, with one bit for each.
#[derive(Clone, Copy, Default)]
struct Block {
    stored: u32,
    /// The groups that have a weight for each member.
    full: u32,
    /// Where the weights of its first stored group are.
    start: u32,
}

pub(super) struct Groups {
    blocks: Vec<Block>,
    /// Each table's fallback, and then the stored groups.
    weights: Vec<i16>,
}

impl Groups {
    /// Makes room for `stored` groups, of which `full` have a weight for each member. A group that is never
    /// pushed has its table's fallback.
    pub fn new(fallbacks: [i16; TABLES], stored: usize, full: usize) -> Result<Self, NetworkError> {
        let count = TABLES * TABLE_GROUPS / BLOCK_GROUPS;
        let (mut blocks, mut weights) = (
            reserve(count)?,
            reserve(TABLES + stored + full * (GROUP_LEN - 1))?,
        );
        blocks.resize(count, Block::default());
        weights.extend(fallbacks);
        Ok(Self { blocks, weights })
    }

    /// Stores one weight for a group, or one for each of its members. Groups must come in order.
    pub fn push(&mut self, group: usize, weights: &[i16]) {
        let (block, bit) = (
            &mut self.blocks[group / BLOCK_GROUPS],
            1 << (group % BLOCK_GROUPS),
        );
        if block.stored == 0 {
            block.start = self.weights.len() as u32;
        }
        block.stored |= bit;
        if weights.len() == GROUP_LEN {
            block.full |= bit;
        }
        self.weights.extend(weights);
    }

    pub fn is_stored(&self, group: usize) -> bool {
        self.blocks[group / BLOCK_GROUPS].stored >> (group % BLOCK_GROUPS) & 1 == 1
    }

    #[inline(always)]
    pub fn weight(&self, group: usize, member: usize) -> i16 {
        let (block, bit) = (
            &self.blocks[group / BLOCK_GROUPS],
            1 << (group % BLOCK_GROUPS),
        );
        let count_before = |bits: u32| (bits & (bit - 1)).count_ones() as usize;
        let place = block.start as usize
            + count_before(block.stored)
            + count_before(block.full) * (GROUP_LEN - 1)
            + usize::from(block.full & bit != 0) * member;
        self.weights[if block.stored & bit == 0 {
            group / TABLE_GROUPS
        } else {
            place
        }]
    }
}

#[test]
fn a_group_gives_its_members_weight_its_own_or_its_tables_fallback() {
    let mut groups = Groups::new([-1, -2, -3, -4], 4, 2).unwrap();
    groups.push(1, &[10, 11, 12, 13, 14, 15, 16, 17, 18, 19]);
    groups.push(2, &[20]);
    groups.push(31, &[30, 31, 32, 33, 34, 35, 36, 37, 38, 39]);
    groups.push(TABLE_GROUPS, &[40]);
    let weights =
        [0, 1, 2, 3, 31, TABLE_GROUPS, TABLE_GROUPS + 1].map(|group| groups.weight(group, 7));
    assert_eq!(weights, [-1, 17, 20, -1, 37, 40, -2]);
}
