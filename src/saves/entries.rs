//! The keys in storage, and the form of their values.
//!
//! A game is a head, which holds its summary and latest moves, and pages of earlier moves that
//! are written once. So saving a move costs the same however long the game. There is no index,
//! which two tabs could overwrite or one fault could take with it.

use serde::{Serialize, de::DeserializeOwned};

use super::{Category, Run, Summary};
use crate::record::{Error, Record, envelope, link::check_position, packing};

pub(super) const PAGE_MOVES: usize = 1024;

pub(super) const SETTINGS: &str = "2048.settings";
pub(super) const CURRENT: &str = "2048.current";
pub(super) const DAYS: &str = "2048.days";
pub(super) const ADOPTED: &str = "2048.adopted";
pub(super) const BESTS: &str = "2048.best.";
pub(super) const GAMES: &str = "2048.game.";
pub(super) const ASIDE: &str = "2048.aside.";

pub(super) fn best_key(category: Category) -> String {
    format!(
        "{BESTS}{}.{}.{}",
        category.size,
        category.odds.name(),
        category.standing()
    )
}

/// The closing dot keeps one game's key from being the start of another's.
pub(super) fn head_key(id: u64) -> String {
    format!("{GAMES}{id}.")
}

pub(super) fn page_key(id: u64, page: usize) -> String {
    format!("{GAMES}{id}.{page}")
}

pub(super) fn is_head(key: &str) -> bool {
    key.starts_with(GAMES) && key.ends_with('.')
}

pub(super) fn write(value: &impl Serialize) -> String {
    envelope::seal(envelope::Version(1), envelope::to_bytes(value))
}

pub(super) fn read<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    postcard::from_bytes(&envelope::open(envelope::Version(1), text)?).or(Err(Error::Damaged))
}

/// The summary, and the moves from `first_move` on.
pub(super) fn write_head(run: &Run, first_move: usize) -> String {
    let mut bytes = envelope::to_bytes(&run.summary());
    packing::pack(&run.record, first_move..run.record.len(), &mut bytes);
    envelope::seal(envelope::Version(1), bytes)
}

/// The summary, and the packed moves that follow it.
pub(super) fn read_head(text: &str) -> Result<(Summary, Vec<u8>), Error> {
    let bytes = envelope::open(envelope::Version(1), text)?;
    let (summary, moves) = postcard::take_from_bytes::<Summary>(&bytes).or(Err(Error::Damaged))?;
    check_position(&summary.board)?;
    let is_sound = summary.board.size() == summary.start.size()
        && summary.length <= crate::record::MAX_MOVES
        && summary
            .start
            .board()
            .is_none_or(|board| board.top_exponent() > 0);
    if is_sound {
        Ok((summary, moves.into()))
    } else {
        Err(Error::Damaged)
    }
}

pub(super) fn write_page(record: &Record, page: usize) -> String {
    let mut bytes = Vec::new();
    packing::pack(
        record,
        page * PAGE_MOVES..(page + 1) * PAGE_MOVES,
        &mut bytes,
    );
    envelope::seal(envelope::Version(1), bytes)
}
