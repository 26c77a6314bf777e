//! A position as people paste it.

use super::{
    Error,
    link::{Link, check_start, playable},
};
use crate::engine::{self, Board, Size};

/// Reads a link, one base-36 exponent a cell, or the tiles' numbers with `0`, `.` or `-` for an
/// empty cell. Lines or slashes give the shape; otherwise it is `usual` if that fits, or square.
pub(crate) fn read(text: &str, usual: Size) -> Result<Board, Error> {
    match Link::find(text.trim()).transpose()? {
        Some(Link::Game(link)) => return link.board.ok_or(Error::NoTiles),
        Some(Link::Replay(record)) => return check_start(record.board()).map(|()| *record.board()),
        None => {}
    }
    let is_gap = |letter: char| letter.is_whitespace() || ",;|[\"".contains(letter);
    let rows: Vec<Vec<&str>> = text
        .split(|letter| "\n\r/]".contains(letter))
        .map(|row| {
            row.split(is_gap)
                .filter(|word| !word.is_empty())
                .collect::<Vec<_>>()
        })
        .filter(|words| !words.is_empty())
        .collect();
    let spelt_as_numbers = rows.iter().any(|words| words.len() > 1);
    let mut cells = Vec::new();
    for word in rows.iter().flatten() {
        if spelt_as_numbers {
            cells.push(exponent_of(word)?);
        } else {
            for letter in word.chars() {
                let digit = if letter == '.' {
                    Some(0)
                } else {
                    letter.to_digit(36)
                };
                cells.push(digit.ok_or(engine::Error::CellSyntax(letter))? as u8);
            }
        }
    }
    let width = |words: &[&str]| {
        if spelt_as_numbers {
            words.len()
        } else {
            words[0].len()
        }
    };
    let side = cells.len().isqrt();
    let size = match rows.len() {
        0 => return Err(Error::Empty),
        1 if cells.len() == usual.cells() || side * side != cells.len() => usual,
        1 => playable(Size::new(side, side))?,
        _ if rows.iter().any(|words| width(words) != width(&rows[0])) => {
            return Err(Error::RaggedRows);
        }
        count => playable(Size::new(count, cells.len() / count))?,
    };
    let board = Board::from_cells(size, &cells)?;
    check_start(&board)?;
    Ok(board)
}

fn exponent_of(word: &str) -> Result<u8, Error> {
    match word.parse::<u64>() {
        _ if matches!(word, "0" | "." | "-" | "_") => Ok(0),
        Ok(value @ 2..) if value.is_power_of_two() => Ok(value.ilog2() as u8),
        _ => Err(Error::NotATile),
    }
}
