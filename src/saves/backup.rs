//! Everything in one text file: a title, then `kind:value;` entries, then `end;`. White space has
//! no meaning in it, so wrapping and line ends do no harm.

use std::fmt;

use super::{Category, Profile, Run, entries};
use crate::record::{Error, Record, packing, text};

const TITLE: &str = "2048-backup;";

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Backup {
    pub profile: Profile,
    pub runs: Vec<Run>,
    /// The keys and values that could not be read when the backup was made.
    pub unread: Vec<(String, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BackupError {
    pub cause: Error,
    /// How many games were read before it.
    pub games: usize,
}

impl fmt::Display for BackupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let games = crate::english::counted(self.games as u64, "game");
        match self.cause {
            Error::CutOff { .. } => write!(f, "the backup is cut off after {games}"),
            cause => write!(f, "{cause} (in the backup, after {games})"),
        }
    }
}

impl Backup {
    pub fn to_text(&self) -> String {
        let mut file = [TITLE, "\n"].concat();
        let mut add = |kind: &str, value: String| file.extend([kind, ":", &value, ";\n"]);
        add("settings", entries::write(&self.profile.settings));
        add("days", entries::write(&self.profile.days));
        self.profile
            .bests
            .all()
            .iter()
            .for_each(|best| add("best", entries::write(best)));
        self.runs
            .iter()
            .for_each(|run| add("game", entries::write_head(run, 0)));
        self.unread
            .iter()
            .for_each(|entry| add("unread", entries::write(entry)));
        file + "end;\n"
    }

    /// `None` if the text does not begin as a backup does. One bad entry refuses the whole file.
    pub fn read(file: &str) -> Option<Result<Self, BackupError>> {
        let file = text::without_spaces(file);
        let mut rest = file.strip_prefix(TITLE)?;
        let mut backup = Self::default();
        let cause = loop {
            match rest.split_once(';') {
                None => break Error::CutOff { moves: 0 },
                Some(("end", _)) => return Some(Ok(backup)),
                Some((entry, after)) => match backup.add(entry) {
                    Ok(()) => rest = after,
                    Err(cause) => break cause,
                },
            }
        };
        Some(Err(BackupError {
            cause,
            games: backup.runs.len(),
        }))
    }

    fn add(&mut self, entry: &str) -> Result<(), Error> {
        match entry.split_once(':').ok_or(Error::Damaged)? {
            ("settings", value) => self.profile.settings = entries::read(value)?,
            ("days", value) => self.profile.days = entries::read(value)?,
            ("unread", value) => self.unread.push(entries::read(value)?),
            ("best", value) => {
                let (category, score) = entries::read::<(Category, u64)>(value)?;
                self.profile.bests.raise(category, score);
            }
            ("game", value) => {
                let (summary, moves) = entries::read_head(value)?;
                let mut record = Record::new(summary.start.clone());
                packing::unpack(&moves, &mut record)?;
                self.runs.push(summary.with_record(record));
            }
            (_, value) => return Err(entries::read::<()>(value).err().unwrap_or(Error::Damaged)),
        }
        Ok(())
    }
}
