//! Reads a long file for the page.

use super::protocol::ReadReplay;
use crate::record::{Contents, Error, link::Link, packing, text};

/// A few frames' work.
const RUN_MOVES: usize = 16_384;

pub(crate) fn read(file: &[u8]) -> Result<Option<ReadReplay>, Error> {
    let (record, playing_ms) = match text::read(file, Contents::read)? {
        Contents::Replay(record, playing_ms) => (record, playing_ms),
        Contents::Link(Link::Replay(record)) => (record, 0),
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
    Ok(Some(ReadReplay {
        start: record.start().clone(),
        runs,
        playing_ms,
    }))
}
