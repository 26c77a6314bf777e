//! The errors of the library and of storage, as messages.

use game2048_rules::{
    engine,
    record::{Error, position},
};

use super::Message;
use crate::saves::{BackupError, Trouble};

impl From<engine::Error> for Message {
    fn from(error: engine::Error) -> Self {
        match error {
            engine::Error::SizeSyntax => Self::CAUSE_SIZE_SYNTAX,
            engine::Error::SizeRange => Self::CAUSE_SIZE_RANGE,
            engine::Error::UnknownOdds => Self::CAUSE_ODDS,
            engine::Error::UnknownDirection => Self::CAUSE_DIRECTION,
            engine::Error::CellSyntax(letter) => Self::cause_cell_syntax(letter),
            engine::Error::TilesTooLarge => Self::CAUSE_TILES_TOO_LARGE,
            engine::Error::CellCount { size, found } => {
                Self::cause_cell_count(size.rows(), size.cols(), size.cells(), found)
            }
        }
    }
}

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        match error {
            Error::Rules(error) => error.into(),
            Error::SizeRange => Self::CAUSE_SIZE_RANGE,
            Error::Seed => Self::CAUSE_SEED,
            Error::NoTiles => Self::CAUSE_NO_TILES,
            Error::Autoplay => Self::CAUSE_AUTOPLAY,
            Error::Goal => Self::CAUSE_GOAL,
            Error::Empty => Self::CAUSE_EMPTY,
            Error::Foreign => Self::CAUSE_FOREIGN,
            Error::OtherFormat => Self::CAUSE_OTHER_FORMAT,
            Error::OpenFunGame => Self::CAUSE_OPEN_FUN_GAME,
            Error::NewerVersion => Self::CAUSE_NEWER,
            Error::CutOff { moves } => Self::cause_cut_off(moves, moves + 1),
            Error::Damaged => Self::CAUSE_DAMAGED,
            Error::Character { found, number } => Self::cause_stray(number, found),
            Error::IdleMove { number } => Self::cause_idle_move(number),
            Error::IllegalSpawn { number } => Self::cause_illegal_tile(number),
            Error::TooManyMoves => Self::CAUSE_TOO_MANY_MOVES,
            Error::TooLarge => Self::CAUSE_TOO_LARGE,
            Error::NotForVerse => Self::CAUSE_NOT_FOR_VERSE,
        }
    }
}

impl From<position::Error> for Message {
    fn from(error: position::Error) -> Self {
        match error {
            position::Error::Unplayable(error) => error.into(),
            position::Error::NotATile(word) => Self::cause_not_a_tile(word),
            position::Error::TwoReadings(word) => Self::cause_two_readings(word),
            position::Error::Ragged { row, found, first } => Self::cause_ragged(row, found, first),
            position::Error::NoShape(found) => Self::cause_no_shape(found),
            position::Error::TooLong => Self::CAUSE_TOO_LONG,
        }
    }
}

impl Message {
    pub fn backup_fault(BackupError { cause, games }: BackupError) -> Vec<Self> {
        let games = games as u64;
        match cause {
            Error::CutOff { .. } => vec![Self::cause_backup_cut_off(games)],
            cause => vec![cause.into(), Self::cause_backup_place(games)],
        }
    }
}

impl From<Trouble> for Message {
    fn from(trouble: Trouble) -> Self {
        match trouble {
            Trouble::JournalFailing => Self::JOURNAL_FAILING,
            Trouble::ArchiveFailing => Self::ARCHIVE_FAILING,
            Trouble::NotesNotSaved => Self::NOTES_NOT_SAVED,
            Trouble::Missing => Self::GAME_MISSING,
            Trouble::NotAllowed => Self::GAME_NOT_ALLOWED,
            Trouble::Damaged => Self::SAVE_DAMAGED,
            Trouble::Newer => Self::SAVE_NEWER,
            Trouble::Salvaged(moves) => Self::save_salvaged(moves),
            Trouble::Forked { .. } => Self::SAVE_FORKED,
        }
    }
}
