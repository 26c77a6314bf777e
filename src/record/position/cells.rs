//! Cuts rows into cells, and reads a cell.

use super::{Error, quoted};
use crate::engine::Size;

const EMPTY_MARKS: [&str; 7] = ["x", "none", "null", "nil", "nan", "empty", "undefined"];

/// The exponent of a tile's number, or 0 for any mark of an empty cell.
pub(super) fn exponent(word: &str) -> Option<u8> {
    let word = word.to_ascii_lowercase();
    let is_only = |mark: char| word.len() < 4 && word.chars().all(|letter| letter == mark);
    if is_only('.')
        || is_only('-')
        || word.chars().all(|letter| letter == '_')
        || EMPTY_MARKS.contains(&&*word)
    {
        return Some(0);
    }
    let whole = word
        .strip_suffix(".0")
        .or(word.strip_suffix('.'))
        .unwrap_or(&word);
    let (digits, is_thousands) = whole
        .strip_suffix('k')
        .map_or((whole, false), |digits| (digits, true));
    let is_number = digits.bytes().all(|byte| byte.is_ascii_digit())
        && (digits == "0" || !digits.starts_with('0'));
    let number: u64 = digits.parse().ok().filter(|_| is_number)?;
    let value = if is_thousands {
        // 65536 is written both 64k and 65k.
        (10..20)
            .map(|exponent| 1_u64 << exponent)
            .find(|value| value >> 10 == number || value / 1000 == number)?
    } else {
        number
    };
    match value {
        0 => Some(0),
        2.. if value.is_power_of_two() => Some(value.ilog2() as u8),
        _ => None,
    }
}

/// Between tabs, bars, semicolons or commas a blank is an empty cell. Between spaces it is nothing.
pub(super) fn split(rows: &[String], usual: Size) -> Result<Vec<Vec<&str>>, Error> {
    let is_gap = |letter: char| " \t,;|".contains(letter);
    let separates_all = |&separator: &char| {
        rows.iter().any(|row| row.contains(separator))
            && rows
                .iter()
                .flat_map(|row| row.split(separator))
                .all(|cell| !cell.trim().contains(is_gap))
    };
    let Some(separator) = ['|', ';', ',', '\t'].into_iter().find(separates_all) else {
        let grid: Vec<Vec<&str>> = rows
            .iter()
            .map(|row| row.split(is_gap).filter(|cell| !cell.is_empty()).collect())
            .collect();
        return match row_with_gaps(rows, &grid, usual) {
            Some(row) => Err(Error::TwoReadings(quoted(row))),
            None => Ok(grid),
        };
    };
    let mut grid: Vec<Vec<&str>> = rows
        .iter()
        .map(|row| row.split(separator).map(str::trim).collect())
        .collect();
    if separator == '|'
        && grid
            .iter()
            .all(|row| row.len() > 2 && row[0].is_empty() && row[row.len() - 1].is_empty())
    {
        return Ok(grid
            .into_iter()
            .map(|row| row[1..row.len() - 1].to_vec())
            .collect());
    }
    let spells_empty_cells = grid
        .iter()
        .flatten()
        .any(|cell| !cell.is_empty() && exponent(cell) == Some(0));
    if spells_empty_cells {
        remove_margins(&mut grid);
    } else if separator != '\t'
        && grid.len() == usual.rows()
        && grid
            .iter()
            .all(|row| row[1..].len() == usual.cols() && row.ends_with(&[""]))
    {
        // Each row ends in its separator, as lists in code do.
        grid.iter_mut().for_each(|row| row.truncate(usual.cols()));
    }
    Ok(grid)
}

/// Where empty cells have a mark of their own, blanks around the board are not part of it.
fn remove_margins(grid: &mut Vec<Vec<&str>>) {
    let is_blank = |row: &Vec<&str>| row.iter().all(|cell| cell.is_empty());
    while grid.last().is_some_and(is_blank) {
        grid.pop();
    }
    grid.drain(..grid.iter().take_while(|row| is_blank(row)).count());
    let width = grid
        .iter()
        .filter_map(|row| row.iter().rposition(|cell| !cell.is_empty()))
        .max()
        .map_or(0, |last| last + 1);
    let indent = grid
        .iter()
        .filter_map(|row| row.iter().position(|cell| !cell.is_empty()))
        .min()
        .unwrap_or(0);
    for row in grid {
        row.truncate(width);
        row.drain(..indent.min(row.len()));
    }
}

/// A row whose wide spaces may be empty cells: the board is too narrow, has no mark for one, and
/// is not set out in even columns.
fn row_with_gaps<'a>(rows: &'a [String], grid: &[Vec<&str>], usual: Size) -> Option<&'a String> {
    let is_narrow = grid.len() == usual.rows()
        && grid
            .iter()
            .all(|row| (2..usual.cols()).contains(&row.len()));
    let has_marks = grid.iter().flatten().any(|cell| exponent(cell) == Some(0));
    rows.iter()
        .find(|row| is_narrow && !has_marks && row.contains("   "))
}
