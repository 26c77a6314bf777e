//! Everything in one text file: a title, then `kind:value;` entries, then `end;`.
//!
//! It is all visible ASCII, and any other byte is passed over. So wrapping, line ends and the
//! choice of UTF-8 or UTF-16 do no harm, and a file of any size can be read a part at a time.

use game2048_rules::record::Error;

use super::{Best, Category, Note, Profile, Settings, deletion::Deletion, format};

const TITLE: &str = "2048-backup";
const END: &str = "end";
/// The limit on an entry is more than the longest game takes. It keeps a file without semicolons from being gathered
/// whole.
const MAX_ENTRY_BYTES: usize = 16 << 20;

/// One entry. A game stays as text, since replaying it is the costly part.
#[derive(Debug, PartialEq)]
pub(super) enum Entry {
    Settings(Settings),
    Days(Vec<u32>),
    Best(Category, Best),
    Game(String),
    Note(Note),
    Deletion(Deletion),
    /// A key and a value that could not be read when the backup was made.
    Unread(String, String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BackupError {
    pub cause: Error,
    /// How many games were read before it.
    pub games: usize,
}

/// Whether a file begins as a backup does.
pub(crate) fn is_backup(beginning: &[u8]) -> bool {
    let letters = beginning.iter().copied().filter(u8::is_ascii_graphic);
    letters.take(TITLE.len()).eq(TITLE.bytes())
}

pub(super) fn write_beginning(profile: &Profile) -> String {
    let mut text = format!("{TITLE};\n");
    text += &write_entry(
        "settings",
        &format::SETTINGS.write(&profile.settings.to_entries()),
    );
    text += &write_entry(
        "days",
        &format::DAYS.write(&profile.days.iter().copied().collect()),
    );
    text.extend(
        profile
            .bests
            .iter()
            .map(|best| write_entry("best", &format::BEST.write(&best))),
    );
    text
}

/// A game that cannot be read goes out as it is, so that it does not spoil the file.
pub(super) fn write_game(key: &str, text: &str) -> String {
    match format::check_game(text) {
        Ok(_) => write_entry("game", text),
        Err(_) => write_unread((key.into(), text.into())),
    }
}

pub(super) fn write_note((key, text): (String, String)) -> String {
    match Note::read(&text) {
        Ok(_) => write_entry("note", &text),
        Err(_) => write_unread((key, text)),
    }
}

pub(super) fn write_deletion((key, text): (String, String)) -> String {
    match Deletion::read(&text) {
        Ok(_) => write_entry("deleted", &text),
        Err(_) => write_unread((key, text)),
    }
}

pub(super) fn write_unread(entry: (String, String)) -> String {
    write_entry("unread", &format::UNREAD.write(&entry))
}

pub(super) fn write_end() -> String {
    format!("{END};\n")
}

fn write_entry(kind: &str, value: &str) -> String {
    format!("{kind}:{value};\n")
}

/// Takes a backup's bytes as they come.
#[derive(Default)]
pub(super) struct Reader {
    unfinished: String,
    games: usize,
    is_open: bool,
}

impl Reader {
    /// The entries that `bytes` complete, each with its checksum checked.
    pub fn read(&mut self, bytes: &[u8]) -> Result<Vec<Entry>, BackupError> {
        let mut entries = Vec::new();
        for &byte in bytes.iter().filter(|byte| byte.is_ascii_graphic()) {
            if byte == b';' {
                let text = std::mem::take(&mut self.unfinished);
                entries.extend(self.entry(&text).map_err(|cause| self.error(cause))?);
            } else if self.unfinished.len() < MAX_ENTRY_BYTES {
                self.unfinished.push(byte.into());
            }
        }
        Ok(entries)
    }

    /// Returns how many games the file holds.
    pub fn finish(&self) -> Result<usize, BackupError> {
        let is_cut_off = self.is_open || self.unfinished.starts_with(TITLE);
        if is_cut_off {
            Err(self.error(Error::CutOff { moves: 0 }))
        } else {
            Ok(self.games)
        }
    }

    pub fn error(&self, cause: Error) -> BackupError {
        BackupError {
            cause,
            games: self.games,
        }
    }

    /// What follows an end is passed over, unless it is another backup.
    fn entry(&mut self, text: &str) -> Result<Option<Entry>, Error> {
        if !self.is_open || text == END {
            self.is_open = text == TITLE;
            return Ok(None);
        }
        let entry = match text.split_once(':').ok_or(Error::Damaged)? {
            ("settings", value) => {
                Entry::Settings(Settings::from_entries(&format::SETTINGS.read(value)?))
            }
            ("days", value) => Entry::Days(format::DAYS.read(value)?),
            ("best", value) => {
                let (category, best) = format::BEST.read(value)?;
                Entry::Best(category, best)
            }
            ("note", value) => Entry::Note(Note::read(value)?),
            ("deleted", value) => Entry::Deletion(Deletion::read(value)?),
            ("unread", value) => {
                let (key, value) = format::UNREAD.read(value)?;
                Entry::Unread(key, value)
            }
            ("game", value) => {
                format::check_game(value)?;
                self.games += 1;
                Entry::Game(value.into())
            }
            // A sound value of a kind that is not known here comes from a later release.
            (_, value) => {
                return Err(format::MARK
                    .read(value)
                    .err()
                    .unwrap_or(Error::NewerVersion));
            }
        };
        Ok(Some(entry))
    }
}
