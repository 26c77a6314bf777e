use std::fmt;

use crate::engine;

/// Why a move, link or file was refused. Its text is fit to show to a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Error {
    /// The size, odds or board is not one that the rules allow.
    Rules(engine::Error),
    /// Links and files hold boards of at most 8x8.
    SizeRange,
    /// A seed is not a decimal `u64`.
    Seed,
    /// A starting position has no tile.
    NoTiles,
    /// A link's `autoplay` is not `max`.
    Autoplay,
    /// There is nothing to read.
    Empty,
    /// The text is in no format that is known here.
    Foreign,
    /// The format is known, but this version of it is not.
    NewerVersion,
    /// The text ends early.
    CutOff {
        /// The number of whole moves before the cut.
        moves: usize,
    },
    /// The text does not match its checksum.
    Damaged,
    /// A character has no meaning in the format.
    Character {
        /// The character.
        found: char,
        /// The move that it is part of, counted from 1, or 0 for a starting tile.
        number: usize,
    },
    /// A move changes nothing, or comes after the end of the game.
    IdleMove {
        /// The move, counted from 1.
        number: usize,
    },
    /// A new tile is not a 2 or a 4 on an empty cell.
    IllegalSpawn {
        /// The move, counted from 1, or 0 for a starting tile.
        number: usize,
    },
    /// The game has more than [`MAX_MOVES`](super::MAX_MOVES) moves.
    TooManyMoves,
    /// The file has more than [`MAX_FILE_BYTES`](super::MAX_FILE_BYTES) bytes.
    TooLarge,
    /// The 2048verse format cannot hold the game's start.
    NotForVerse,
    /// The text is a 2048next replay, which is not read here.
    OtherFormat,
    /// A link's `goal` is not a tile that a merge can make.
    Goal,
    /// The text is a game from the Open Fun Game app (andstatus/game2048), which is not read here.
    OpenFunGame,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match *self {
            Self::Rules(error) => return error.fmt(f),
            Self::CutOff { moves: 0 } => "it is cut off before the first move",
            Self::CutOff { moves } => return write!(f, "it is cut off in move {}", moves + 1),
            Self::Character { found, number: 0 } => {
                return write!(f, "its start holds a stray “{found}”");
            }
            Self::Character { found, number } => {
                return write!(f, "move {number} holds a stray “{found}”");
            }
            Self::IdleMove { number } => {
                return write!(f, "move {number} is illegal, as it moves no tile");
            }
            Self::IllegalSpawn { number: 0 } => "a starting tile is not a 2 or 4 on an empty cell",
            Self::IllegalSpawn { number } => {
                return write!(
                    f,
                    "move {number} is illegal, as its new tile is not a 2 or 4 on an empty cell"
                );
            }
            Self::SizeRange => "the size must be 2 to 8 rows and columns",
            Self::Seed => "a seed is a whole number from 0 to 18446744073709551615",
            Self::NoTiles => "a board needs at least one tile",
            Self::Autoplay => "autoplay can only be max",
            Self::OtherFormat => "it is a 2048next replay, a format that is not read here",
            Self::OpenFunGame => {
                "it is a game from 2048 Open Fun Game (andstatus), a format that is not read here"
            }
            Self::Goal => "a goal is a tile from 4 up, such as 512",
            Self::Empty => "it is empty",
            Self::Foreign => "it is not a 2048 replay, link or backup",
            Self::NewerVersion => "it was made by a newer version of the game",
            Self::Damaged => "it is damaged or cut off, as its checksum does not match",
            Self::TooManyMoves => "it is past the limit of 2,000,000 moves",
            Self::TooLarge => "it is past the limit of 16 MB",
            Self::NotForVerse => {
                "a 2048verse replay starts from two small tiles on a board of at most 8x8"
            }
        };
        f.write_str(text)
    }
}

impl From<engine::Error> for Error {
    fn from(error: engine::Error) -> Self {
        Self::Rules(error)
    }
}

impl std::error::Error for Error {}
