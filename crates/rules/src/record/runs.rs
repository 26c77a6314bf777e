//! A long replay, read on one thread and played on another.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{Contents, Error, Start, link::Link, packing, text};

/// Playing this many moves takes a few frames.
const RUN_MOVES: usize = 16_384;

/// A legal replay, in runs of packed moves that a page can play one at a time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Runs {
    pub start: Start,
    pub runs: Vec<ByteBuf>,
    pub playing_ms: u64,
}

impl Runs {
    /// Returns `None` for a file that is sound, but holds no replay.
    pub fn read(file: &[u8]) -> Result<Option<Self>, Error> {
        let (record, playing_ms) = match text::read(file, Contents::read)? {
            Contents::Replay(record, playing_ms) => (record, playing_ms),
            Contents::Link(Link::Replay(record, _)) => (record, 0),
            Contents::Link(_) => return Ok(None),
        };
        let run = |first: usize| {
            let mut bytes = Vec::new();
            packing::pack(
                &record,
                first..record.len().min(first + RUN_MOVES),
                &mut bytes,
            );
            bytes.into()
        };
        let runs = (0..record.len()).step_by(RUN_MOVES).map(run).collect();
        Ok(Some(Self {
            start: record.start().clone(),
            runs,
            playing_ms,
        }))
    }
}
