//! Each kind of stored value, with its own version.

use std::marker::PhantomData;

use serde::{Serialize, de::DeserializeOwned};

use super::{
    Best, Category, Outcome, SavedGame, Summary, Terms,
    settings::{Entries, SettingsV1},
    version_1::{self, BestV1, SummaryV1},
};
use crate::record::{
    Error, MAX_MOVES, Record,
    envelope::{self, Version},
    link::check_position,
    packing,
};

const SETTINGS_V1: Format<SettingsV1> = Format::new(1);
pub(super) const SETTINGS: Format<Entries> = Format::new(2);
const BEST_V1: Format<BestV1> = Format::new(1);
pub(super) const BEST: Format<(Category, Best)> = Format::new(2);
/// Days since 1970.
pub(super) const DAYS: Format<Vec<u32>> = Format::new(1);
pub(super) const NUMBER: Format<u64> = Format::new(1);
pub(super) const TEXT: Format<String> = Format::new(1);
pub(super) const CHECKSUM: Format<u32> = Format::new(1);
pub(super) const MARK: Format<()> = Format::new(1);
/// A key, and the value under it that could not be read.
pub(super) const UNREAD: Format<(String, String)> = Format::new(1);
const GAME_V1: Version = Version(1);
const GAME: Version = Version(2);
const TERMS: Format<Terms> = Format::new(1);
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

    /// Reads this version, or the `older` one.
    pub fn read_or<Old: DeserializeOwned + Into<T>>(
        &self,
        older: &Format<Old>,
        text: &str,
    ) -> Result<T, Error> {
        if has_version(text, older.0) {
            older.read(text).map(Into::into)
        } else {
            self.read(text)
        }
    }
}

fn has_version(text: &str, version: Version) -> bool {
    text.split_once('.')
        .is_some_and(|(number, _)| number.parse() == Ok(version.0))
}

pub(super) fn read_settings(text: &str) -> Result<Entries, Error> {
    SETTINGS.read_or(&SETTINGS_V1, text)
}

pub(super) fn read_best(text: &str) -> Result<(Category, Best), Error> {
    BEST.read_or(&BEST_V1, text)
}

/// A game's summary, and what follows it.
pub(super) struct Head {
    pub summary: Summary,
    /// Still sealed, since reading a rival means replaying it. The journal keeps them apart.
    terms: Option<String>,
    pub moves: Vec<u8>,
    /// From version 1: where the game stood when it stopped being ranked.
    banked: Option<Outcome>,
}

impl Head {
    pub fn game(&self, slot: u64, record: Record) -> SavedGame {
        let mut game = SavedGame::restore(slot, &self.summary, record);
        if let Some(banked) = self.banked {
            version_1::settle_help(&mut game, banked);
        }
        game
    }

    /// Its text in today's version, if the text that it was read from is older.
    pub fn upgraded(&self, text: &str) -> Option<String> {
        let bytes = || {
            [
                &envelope::to_bytes(&(&self.summary, &self.terms))[..],
                &self.moves,
            ]
            .concat()
        };
        has_version(text, GAME_V1).then(|| envelope::seal(GAME, bytes()))
    }
}

/// The summary, and the moves from `first_move` on.
pub(super) fn write_head(game: &SavedGame, first_move: usize) -> String {
    seal_head(game, None, first_move)
}

fn seal_head(game: &SavedGame, terms: Option<String>, first_move: usize) -> String {
    let mut bytes = envelope::to_bytes(&(game.summary(), terms));
    packing::pack(&game.record, first_move..game.record.len(), &mut bytes);
    envelope::seal(GAME, bytes)
}

pub(super) fn read_head(text: &str) -> Result<Head, Error> {
    let head = if has_version(text, GAME_V1) {
        let (summary, moves) = open_head::<SummaryV1>(GAME_V1, text)?;
        Head {
            banked: summary.banked,
            summary: summary.into(),
            terms: None,
            moves,
        }
    } else {
        let ((summary, terms), moves) = open_head(GAME, text)?;
        Head {
            banked: None,
            summary,
            terms,
            moves,
        }
    };
    let Summary {
        start,
        board,
        length,
        ..
    } = &head.summary;
    check_position(board)?;
    let is_sound = board.size() == start.size()
        && *length <= MAX_MOVES
        && start.board().is_none_or(|board| board.top_exponent() > 0);
    if is_sound {
        Ok(head)
    } else {
        Err(Error::Damaged)
    }
}

fn open_head<T: DeserializeOwned>(version: Version, text: &str) -> Result<(T, Vec<u8>), Error> {
    let bytes = envelope::open(version, text)?;
    let (summary, moves) = postcard::take_from_bytes(&bytes).or(Err(Error::Damaged))?;
    Ok((summary, moves.into()))
}

/// A head that has its game's terms and all of its moves, as in the archive and in backups.
pub(super) fn write_game(game: &SavedGame) -> String {
    seal_head(game, game.terms.as_deref().map(write_terms), 0)
}

pub(super) fn read_game(text: &str) -> Result<SavedGame, Error> {
    let head = read_head(text)?;
    let mut record = Record::new(head.summary.start.clone());
    packing::unpack(&head.moves, &mut record)?;
    let terms = head.terms.as_deref().map(read_terms).transpose()?;
    Ok(SavedGame {
        terms: terms.map(Into::into),
        ..head.game(head.summary.info.id, record)
    })
}

pub(super) fn write_terms(terms: &Terms) -> String {
    TERMS.write(terms)
}

pub(super) fn read_terms(text: &str) -> Result<Terms, Error> {
    Some(TERMS.read(text)?)
        .filter(Terms::is_sound)
        .ok_or(Error::Damaged)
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
