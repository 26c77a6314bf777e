//! Training uses a small part of each table, so only that part is stored, in the file and in memory.

use super::{NetworkError, unpacking::reserve};

/// Covers 32 neighbouring entries.
struct Block {
    /// One bit for each entry that is stored.
    stored: u32,
    /// How many are stored before this block.
    before: u32,
}

/// Tells where an entry of a table is in the list of those that are stored.
pub(super) struct SparseIndex {
    blocks: Vec<Block>,
    stored: usize,
}

impl SparseIndex {
    /// `bits` has one for each entry, set if it is stored, in whole words of four bytes.
    pub fn new(bits: &[u8]) -> Result<Self, NetworkError> {
        let (words, _) = bits.as_chunks();
        let (mut blocks, mut before) = (reserve(words.len())?, 0);
        for stored in words.iter().copied().map(u32::from_le_bytes) {
            blocks.push(Block { stored, before });
            before += stored.count_ones();
        }
        Ok(Self {
            blocks,
            stored: before as usize,
        })
    }

    pub fn stored(&self) -> usize {
        self.stored
    }

    #[inline(always)]
    pub fn place(&self, entry: usize) -> Option<usize> {
        let (block, bit) = (&self.blocks[entry / 32], 1 << (entry % 32));
        let place = block.before + (block.stored & (bit - 1)).count_ones();
        (block.stored & bit != 0).then_some(place as usize)
    }
}
