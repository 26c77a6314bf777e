//! A position as people paste it. It gives the board that was meant, or the cause, never another.
//!
//! The text is cut into rows (`rows`), each row into cells (`cells`), and each cell is a tile's
//! number or a mark for an empty one. A row of one word is spelt a cell to a letter instead.

mod cells;
mod locked;
mod rows;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use super::link::{Link, check_start, playable};
use crate::engine::{self, Board, Odds, Size};
use cells::exponent;

/// The limit on a pasted text, which is far more than the largest board takes in any layout.
pub const MAX_BYTES: usize = 20_000;
/// The most letters of a word that a refusal quotes.
const QUOTED_LETTERS: usize = 20;
/// The exponent of 131072, the highest tile that a 4x4 game can make.
const HIGHEST_CLASSIC_TILE: u8 = 17;

#[derive(Debug, PartialEq)]
pub struct Pasted {
    pub board: Board,
    /// The odds, which only a link gives.
    pub odds: Option<Odds>,
}

#[derive(Debug, PartialEq)]
pub enum Error {
    Unplayable(super::Error),
    NotATile(String),
    /// This text could stand for either of two positions.
    TwoReadings(String),
    /// This row, counted from 1, has another number of cells than the first.
    Ragged {
        row: usize,
        found: usize,
        first: usize,
    },
    /// This many cells came in one run.
    NoShape(usize),
    TooLong,
}

impl<E: Into<super::Error>> From<E> for Error {
    fn from(error: E) -> Self {
        Self::Unplayable(error.into())
    }
}

fn quoted(word: &str) -> String {
    word.trim().chars().take(QUOTED_LETTERS).collect()
}

/// `usual` is the size on screen, which settles what the text leaves open.
pub fn read(text: &str, usual: Size) -> Result<Pasted, Error> {
    let pasted = match Link::find(text) {
        Some(Ok(Link::Game(link))) => Pasted {
            board: link.board.ok_or(super::Error::NoTiles)?,
            odds: Some(link.odds),
        },
        Some(Ok(Link::Replay(record, _) | Link::Challenge(record, _) | Link::Carry(record, _))) => {
            Pasted {
                board: *record.board(),
                odds: Some(record.start().odds()),
            }
        }
        Some(Ok(Link::Reply(duel))) => Pasted {
            board: *duel.reply.board(),
            odds: Some(duel.reply.start().odds()),
        },
        // `board=[[2, 4], …` is not a link.
        Some(Err(error)) if !text.contains(['[', '(', '{']) || text.contains('#') => {
            return Err(error.into());
        }
        _ if text.len() > MAX_BYTES => return Err(Error::TooLong),
        _ => Pasted {
            board: read_grid(
                &text
                    .chars()
                    .map(super::text::with_ascii_digit)
                    .collect::<String>(),
                usual,
            )?,
            odds: None,
        },
    };
    check_start(&pasted.board)?;
    Ok(pasted)
}

fn read_grid(text: &str, usual: Size) -> Result<Board, Error> {
    let rows = rows::find(text, usual)?;
    let grid = cells::split(&rows, usual)?;
    let words: Vec<&str> = grid.iter().flatten().copied().collect();
    let are_tiles = words.iter().all(|word| exponent(word).is_some());
    let is_one_run = grid.len() == 1 || grid.iter().all(|row| row.len() == 1);
    match words[..] {
        [] => Err(super::Error::Empty.into()),
        [word] => Ok(locked::told_apart(read_spelt_board(word, usual)?)?),
        _ if is_one_run && are_tiles => in_one_run(&exponents(&words)?, usual),
        _ if is_one_run && is_spelt(&words) => Ok(locked::told_apart(read_spelt_rows(&words)?)?),
        _ => in_rows(
            &grid
                .iter()
                .map(|row| exponents(row))
                .collect::<Result<Vec<_>, _>>()?,
        ),
    }
}

fn exponents(words: &[&str]) -> Result<Vec<u8>, Error> {
    words
        .iter()
        .map(|word| exponent(word).ok_or_else(|| Error::NotATile(quoted(word))))
        .collect()
}

fn in_rows(rows: &[Vec<u8>]) -> Result<Board, Error> {
    let first = rows[0].len();
    if let Some(index) = rows.iter().position(|row| row.len() != first) {
        return Err(Error::Ragged {
            row: index + 1,
            found: rows[index].len(),
            first,
        });
    }
    Ok(Board::from_cells(
        playable(Size::new(rows.len(), first))?,
        &rows.concat(),
    )?)
}

/// Four cells are far likelier to be one row than a board, so 2x2 is never guessed.
fn in_one_run(cells: &[u8], usual: Size) -> Result<Board, Error> {
    let side = cells.len().isqrt();
    let size = if cells.len() == usual.cells() {
        usual
    } else if side > 2 && side * side == cells.len() {
        playable(Size::new(side, side))?
    } else {
        return Err(Error::NoShape(cells.len()));
    };
    Ok(Board::from_cells(size, cells)?)
}

fn spelt_exponents(word: &str) -> Result<Vec<u8>, Error> {
    let cell = |letter: char| match letter {
        '.' | '_' | '-' => Ok(0),
        _ => letter
            .to_digit(36)
            .map(|digit| digit as u8)
            .ok_or(engine::Error::CellSyntax(letter).into()),
    };
    word.chars().map(cell).collect()
}

/// Whether words look like rows of exponents: all as long as each other, and not just letters.
fn is_spelt(words: &[&str]) -> bool {
    let has_digit = words
        .iter()
        .any(|word| word.contains(|letter: char| letter.is_ascii_digit()));
    has_digit && words[0].len() > 1 && words.iter().all(|word| word.len() == words[0].len())
}

/// What the letters of spelt cells stand for.
enum Spelling {
    Exponents,
    /// The text holds only 2, 4 and 8, with dots or the like for empty cells, so the digits are tiles.
    Tiles,
    /// The text holds only 2, 4 and 8, and nothing that tells tiles from exponents.
    Either,
}

fn spelling(words: &[&str]) -> Spelling {
    let letters = || words.iter().flat_map(|word| word.chars());
    if !letters().all(|letter| "0248._-xX".contains(letter)) {
        Spelling::Exponents
    } else if letters().any(|letter| letter == '0')
        || letters().all(|letter| letter.is_ascii_digit())
    {
        Spelling::Either
    } else {
        Spelling::Tiles
    }
}

fn spelt_tiles(word: &str) -> Vec<u8> {
    let tile = |letter: char| letter.to_digit(10).map_or(0, |value| value.ilog2() as u8);
    word.chars().map(tile).collect()
}

fn read_spelt_rows(words: &[&str]) -> Result<Board, Error> {
    let rows: Vec<Vec<u8>> = match spelling(words) {
        Spelling::Exponents => words
            .iter()
            .map(|word| spelt_exponents(word))
            .collect::<Result<_, _>>()?,
        Spelling::Tiles => words.iter().map(|word| spelt_tiles(word)).collect(),
        Spelling::Either => return Err(Error::TwoReadings(quoted(&words.join(" ")))),
    };
    plausible(in_rows(&rows)?, words[0])
}

/// The value of a `board` link, or a 4x4 board in hexadecimal with its first cell first.
fn read_spelt_board(word: &str, usual: Size) -> Result<Board, Error> {
    let hexadecimal = word.strip_prefix("0x").or(word.strip_prefix("0X"));
    if let Some(digits) =
        hexadecimal.filter(|digits| digits.len() == 16 && u64::from_str_radix(digits, 16).is_ok())
    {
        return Ok(Board::parse(Size::CLASSIC, digits)?);
    }
    if !is_spelt(&[word]) {
        return Err(Error::NotATile(quoted(word)));
    }
    if exponent(word).is_some() {
        return Err(Error::NoShape(1));
    }
    let cells = match spelling(&[word]) {
        Spelling::Tiles => spelt_tiles(word),
        // A board in one word is how a link writes it, which settles the doubt.
        Spelling::Exponents | Spelling::Either => spelt_exponents(word)?,
    };
    plausible(in_one_run(&cells, usual)?, word)
}

/// Any word can be read as exponents. One that gives a tile which its board could never hold is
/// only a word.
fn plausible(board: Board, word: &str) -> Result<Board, Error> {
    let highest = board.size().cells() + 1;
    let is_plausible =
        usize::from(board.top_exponent()) <= highest.max(HIGHEST_CLASSIC_TILE.into());
    if is_plausible {
        Ok(board)
    } else {
        Err(Error::NotATile(quoted(word)))
    }
}
