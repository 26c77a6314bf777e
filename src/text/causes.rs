//! The library's errors, as messages.

use super::Message;
use crate::{
    engine,
    record::{Error, position},
    saves::BackupError,
};

impl From<engine::Error> for Message {
    fn from(error: engine::Error) -> Self {
        match error {
            engine::Error::SizeSyntax => Self::CauseSizeSyntax,
            engine::Error::SizeRange => Self::CauseSizeRange,
            engine::Error::UnknownOdds => Self::CauseOdds,
            engine::Error::UnknownDirection => Self::CauseDirection,
            engine::Error::CellSyntax(letter) => Self::CauseCellSyntax { letter },
            engine::Error::TilesTooLarge => Self::CauseTilesTooLarge,
            engine::Error::CellCount { size, found } => Self::CauseCellCount {
                rows: size.rows(),
                cols: size.cols(),
                cells: size.cells(),
                found,
            },
        }
    }
}

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        match error {
            Error::Rules(error) => error.into(),
            Error::SizeRange => Self::CauseSizeRange,
            Error::Seed => Self::CauseSeed,
            Error::NoTiles => Self::CauseNoTiles,
            Error::Autoplay => Self::CauseAutoplay,
            Error::Goal => Self::CauseGoal,
            Error::Empty => Self::CauseEmpty,
            Error::Foreign => Self::CauseForeign,
            Error::OtherFormat => Self::CauseOtherFormat,
            Error::NewerVersion => Self::CauseNewer,
            Error::CutOff { moves } => Self::CauseCutOff {
                moves,
                number: moves + 1,
            },
            Error::Damaged => Self::CauseDamaged,
            Error::Character { found, number } => Self::CauseStray {
                letter: found,
                number,
            },
            Error::IdleMove { number } => Self::CauseIdleMove { number },
            Error::IllegalSpawn { number } => Self::CauseIllegalTile { number },
            Error::TooManyMoves => Self::CauseTooManyMoves,
            Error::TooLarge => Self::CauseTooLarge,
            Error::NotForVerse => Self::CauseNotForVerse,
        }
    }
}

impl From<position::Error> for Message {
    fn from(error: position::Error) -> Self {
        match error {
            position::Error::Unplayable(error) => error.into(),
            position::Error::NotATile(word) => Self::CauseNotATile { word },
            position::Error::TwoReadings(word) => Self::CauseTwoReadings { word },
            position::Error::Ragged { row, found, first } => Self::CauseRagged {
                row,
                found,
                cells: first,
            },
            position::Error::NoShape(found) => Self::CauseNoShape { found },
            position::Error::TooLong => Self::CauseTooLong,
        }
    }
}

impl Message {
    pub fn backup_fault(BackupError { cause, games }: BackupError) -> Vec<Self> {
        let games = games as u64;
        match cause {
            Error::CutOff { .. } => vec![Self::CauseBackupCutOff { games }],
            cause => vec![cause.into(), Self::CauseBackupPlace { games }],
        }
    }
}
