//! A game as its start plus its moves, and the ways to write one down.
//!
//! A [`Record`] only ever holds legal moves and never holds a score: every reader replays the
//! moves through the engine.

mod code;
pub mod envelope;
mod error;
pub mod link;
mod link_text;
mod moves;
pub mod packing;
pub mod position;
mod runs;
mod start;
pub mod text;
mod verse;

pub use error::Error;
pub use moves::{Record, Step};
pub use runs::Runs;
pub use start::Start;

/// The most moves that a record holds.
pub const MAX_MOVES: usize = 2_000_000;
/// The largest file that is read, in bytes.
pub const MAX_FILE_BYTES: usize = 16 << 20;

impl Record {
    /// Reads a replay file: a 2048verse replay in either form, a replay code, or a link that holds
    /// one. The text encoding, line ends, wrapping and stray spaces do not matter.
    pub fn read(file: &[u8]) -> Result<Self, Error> {
        match text::read(file, Contents::read)? {
            Contents::Replay(record, _)
            | Contents::Link(
                link::Link::Replay(record, _)
                | link::Link::Challenge(record, _)
                | link::Link::Carry(record, _),
            ) => Ok(record),
            Contents::Link(link::Link::Reply(duel)) => Ok(duel.reply),
            Contents::Link(_) => Err(Error::Foreign),
        }
    }
}

/// What a text holds, whichever form it is in.
#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    Link(link::Link),
    /// A replay, with its playing time in milliseconds, or 0 if its form has none.
    Replay(Record, u64),
}

impl Contents {
    pub fn read(text: &str) -> Result<Self, Error> {
        if let Some(replay) = verse::read(text) {
            return replay.map(|replay| Self::Replay(replay.record, replay.playing_ms));
        }
        if text.contains("REPLAY_v") && text.contains("RPL_B64_") {
            return Err(Error::OtherFormat);
        }
        if text.trim_start().starts_with('{') && text.contains(r#""finalBoard""#) {
            return Err(Error::OpenFunGame);
        }
        match link::Link::find(text) {
            Some(link) => link.map(Self::Link),
            None => link_text::read_code(text).map(|record| Self::Replay(record, 0)),
        }
    }
}
