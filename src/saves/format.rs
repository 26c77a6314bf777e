//! Each kind of stored value, with its own version.

use std::marker::PhantomData;

use serde::{Serialize, de::DeserializeOwned};

use super::{
    Category, SavedGame, Summary,
    settings::{Entries, SettingsV1},
};
use crate::record::{
    Error, MAX_MOVES, Record,
    envelope::{self, Version},
    link::check_position,
    packing,
};

pub(super) const SETTINGS_V1: Format<SettingsV1> = Format::new(1);
pub(super) const SETTINGS: Format<Entries> = Format::new(2);
pub(super) const BEST: Format<(Category, u64)> = Format::new(1);
/// Days since 1970.
pub(super) const DAYS: Format<Vec<u32>> = Format::new(1);
pub(super) const NUMBER: Format<u64> = Format::new(1);
pub(super) const TEXT: Format<String> = Format::new(1);
pub(super) const CHECKSUM: Format<u32> = Format::new(1);
pub(super) const MARK: Format<()> = Format::new(1);
/// A key, and the value under it that could not be read.
pub(super) const UNREAD: Format<(String, String)> = Format::new(1);
const GAME: Version = Version(1);
const PAGE: Version = Version(1);

/// The moves on one page of a game in the journal.
pub(super) const PAGE_MOVES: usize = 1024;

pub(super) struct Format<T>(Version, PhantomData<T>);

impl<T> Format<T> {
    pub const fn new(version: u8) -> Self {
        Self(Version(version), PhantomData)
    }
}

impl<T: Serialize> Format<T> {
    pub fn write(&self, value: &T) -> String {
        envelope::seal(self.0, envelope::to_bytes(value))
    }
}

impl<T: DeserializeOwned> Format<T> {
    pub fn read(&self, text: &str) -> Result<T, Error> {
        postcard::from_bytes(&envelope::open(self.0, text)?).or(Err(Error::Damaged))
    }
}

/// Reads settings of any version.
pub(super) fn read_settings(text: &str) -> Result<Entries, Error> {
    if text.starts_with("1.") {
        SETTINGS_V1.read(text).map(SettingsV1::into_entries)
    } else {
        SETTINGS.read(text)
    }
}

/// The summary, and the moves from `first_move` on.
pub(super) fn write_head(game: &SavedGame, first_move: usize) -> String {
    let mut bytes = envelope::to_bytes(&game.summary());
    packing::pack(&game.record, first_move..game.record.len(), &mut bytes);
    envelope::seal(GAME, bytes)
}

/// The summary, and the packed moves that follow it.
pub(super) fn read_head(text: &str) -> Result<(Summary, Vec<u8>), Error> {
    let bytes = envelope::open(GAME, text)?;
    let (summary, moves) = postcard::take_from_bytes::<Summary>(&bytes).or(Err(Error::Damaged))?;
    check_position(&summary.board)?;
    let is_sound = summary.board.size() == summary.start.size()
        && summary.length <= MAX_MOVES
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

/// A head that has all of its game's moves, as in the archive and in backups.
pub(super) fn write_game(game: &SavedGame) -> String {
    write_head(game, 0)
}

pub(super) fn read_game(text: &str) -> Result<SavedGame, Error> {
    let (summary, moves) = read_head(text)?;
    let mut record = Record::new(summary.start.clone());
    packing::unpack(&moves, &mut record)?;
    Ok(SavedGame::restore(summary.info.id, &summary, record))
}

pub(super) fn write_page(record: &Record, page: usize) -> String {
    let mut bytes = Vec::new();
    packing::pack(
        record,
        page * PAGE_MOVES..(page + 1) * PAGE_MOVES,
        &mut bytes,
    );
    envelope::seal(PAGE, bytes)
}

/// Plays a page's moves onto `record`.
pub(super) fn read_page(text: &str, record: &mut Record) -> Result<(), Error> {
    packing::unpack(&envelope::open(PAGE, text)?, record)
}
