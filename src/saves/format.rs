//! Each kind of stored value, with its own version.

use game2048_rules::record::{
    Error, MAX_MOVES, Record,
    envelope::{self, Version},
    link::check_position,
    packing,
};
use serde::{Serialize, de::DeserializeOwned};

use super::{Best, Category, Lineage, SavedGame, Summary, Terms, legacy, settings::Entries};

pub(super) const SETTINGS: Format<Entries> = Format::new(2).or_earlier(legacy::read_settings);
pub(super) const BEST: Format<(Category, Best)> = Format::new(2).or_earlier(legacy::read_best);
/// Days since 1970.
pub(super) const DAYS: Format<Vec<u32>> = Format::new(1);
/// The checksum of a start, and how many games have been played from it.
pub(super) const ATTEMPTS: Format<Vec<(u32, u32)>> = Format::new(1);
pub(super) const NUMBER: Format<u64> = Format::new(1);
pub(super) const CHECKSUM: Format<u32> = Format::new(1);
pub(super) const MARK: Format<()> = Format::new(1);
/// A key, and the value under it that could not be read.
pub(super) const UNREAD: Format<(String, String)> = Format::new(1);
pub(super) const SOLVING_VERSION: u8 = 2;
const GAME: Version = Version(3);
const TERMS: Format<Terms> = Format::new(2).or_earlier(legacy::read_terms);
const PAGE: Version = Version(1);

/// The moves on one page of a game. Its head has those after the last full page.
pub(super) const PAGE_MOVES: usize = 1024;
/// A whole game is its head and then its pages, with this before each page.
pub(super) const PAGE_BREAK: &str = "~";

type Reader<T> = fn(&str) -> Result<T, Error>;

pub(super) struct Format<T> {
    version: Version,
    earlier: Option<Reader<T>>,
}

impl<T> Format<T> {
    pub const fn new(version: u8) -> Self {
        Self {
            version: Version(version),
            earlier: None,
        }
    }

    /// `read` takes a value of any earlier version.
    pub const fn or_earlier(self, read: Reader<T>) -> Self {
        Self {
            earlier: Some(read),
            ..self
        }
    }
}

impl<T: Serialize> Format<T> {
    pub fn write(&self, value: &T) -> String {
        envelope::seal(self.version, envelope::to_bytes(value))
    }
}

impl<T: DeserializeOwned> Format<T> {
    pub fn read(&self, text: &str) -> Result<T, Error> {
        match self.earlier {
            Some(read) if is_earlier(self.version, text) => read(text),
            _ => postcard::from_bytes(&envelope::open(self.version, text)?).or(Err(Error::Damaged)),
        }
    }
}

/// The value as it is, if it is whole and not of a later version.
pub(super) fn still_sealed(version: u8, text: &str) -> Result<String, Error> {
    if !is_earlier(Version(version), text) {
        envelope::open(Version(version), text)?;
    }
    Ok(text.into())
}

fn is_earlier(Version(current): Version, text: &str) -> bool {
    matches!(*text.as_bytes(), [digit @ b'1'..=b'9', b'.', ..] if digit - b'0' < current)
}

/// A game's summary, and what follows it.
pub(super) struct Head {
    pub summary: Summary,
    pub lineage: Lineage,
    /// Still sealed, since reading a rival means replaying it. The journal keeps them apart.
    pub terms: Option<String>,
    pub moves: Vec<u8>,
    /// How many pages go with it as a whole game.
    pub pages: usize,
    pub banked: legacy::Banked,
}

impl Head {
    /// `record` has the moves of its pages and its own.
    pub fn game(&self, slot: u64, record: Record) -> SavedGame {
        let mut game = SavedGame::restore(slot, &self.summary, record);
        game.lineage = self.lineage.clone();
        self.banked.correct(&mut game);
        game
    }
}

/// A game's head as the journal has it, without its terms.
pub(super) fn write_head(game: &SavedGame) -> String {
    seal_head(game, None)
}

pub(super) fn write_head_with_terms(game: &SavedGame) -> String {
    seal_head(game, game.terms.as_deref().map(write_terms))
}

fn seal_head(game: &SavedGame, terms: Option<String>) -> String {
    let mut bytes = envelope::to_bytes(&(game.summary(), &game.lineage, terms));
    let length = game.record.len();
    packing::pack(
        &game.record,
        length - length % PAGE_MOVES..length,
        &mut bytes,
    );
    envelope::seal(GAME, bytes)
}

/// A whole game's text, as its head and its pages.
pub(super) fn parts(text: &str) -> (&str, impl Iterator<Item = &str>) {
    let mut parts = text.split(PAGE_BREAK);
    (parts.next().unwrap_or_default(), parts)
}

/// Reads a game's head. Any pages after it are passed over.
pub(super) fn read_head(text: &str) -> Result<Head, Error> {
    let (text, _) = parts(text);
    let head = if is_earlier(GAME, text) {
        legacy::read_head(text)?
    } else {
        open_paged_head(GAME, text)?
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

pub(super) fn open_paged_head(version: Version, text: &str) -> Result<Head, Error> {
    let ((summary, lineage, terms), moves) = open_head::<(Summary, _, _)>(version, text)?;
    Ok(Head {
        banked: legacy::Banked::default(),
        pages: summary.length / PAGE_MOVES,
        summary,
        lineage,
        terms,
        moves,
    })
}

pub(super) fn open_head<T: DeserializeOwned>(
    version: Version,
    text: &str,
) -> Result<(T, Vec<u8>), Error> {
    let bytes = envelope::open(version, text)?;
    let (summary, moves) = postcard::take_from_bytes(&bytes).or(Err(Error::Damaged))?;
    Ok((summary, moves.into()))
}

/// A whole game, as in a backup.
pub(super) fn write_game(game: &SavedGame) -> String {
    let pages = (0..game.record.len() / PAGE_MOVES).map(|page| write_page(&game.record, page));
    let parts: Vec<String> = [write_head_with_terms(game)]
        .into_iter()
        .chain(pages)
        .collect();
    parts.join(PAGE_BREAK)
}

/// Whether each part of a whole game is there with its checksum, which takes no replay.
pub(super) fn check_game(text: &str) -> Result<(), Error> {
    let expected = read_head(text)?.pages;
    let pages = parts(text).1.map(|page| envelope::open(PAGE, page));
    let is_whole = pages.collect::<Result<Vec<_>, _>>()?.len() == expected;
    if is_whole {
        Ok(())
    } else {
        Err(Error::Damaged)
    }
}

pub(super) fn read_game(text: &str) -> Result<SavedGame, Error> {
    let head = read_head(text)?;
    let mut record = Record::new(head.summary.start.clone());
    parts(text)
        .1
        .try_for_each(|page| read_page(page, &mut record))?;
    finish_game(&head, record)
}

/// `record` has the moves of the game's pages.
pub(super) fn finish_game(head: &Head, mut record: Record) -> Result<SavedGame, Error> {
    if record.len() != head.pages * PAGE_MOVES {
        return Err(Error::Damaged);
    }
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
