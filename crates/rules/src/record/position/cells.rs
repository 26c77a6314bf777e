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
    let grid: Vec<Vec<&str>> = rows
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
    let (rows, cols) = (grid.len(), grid.iter().map(Vec::len).max().unwrap_or(0));
    let fitted = without_margins(grid.clone(), usual.rows(), usual.cols());
    let fits = fitted.len() == usual.rows() && fitted.iter().all(|row| row.len() == usual.cols());
    Ok(if fits && (rows != cols || rows == usual.rows()) {
        fitted
    } else if spells_empty_cells {
        // Where empty cells have a mark of their own, no blank around the board is part of it.
        without_margins(grid, 0, 0)
    } else {
        grid
    })
}

/// Takes blank rows and columns off the far edges and then the near ones, down to the given size.
fn without_margins(mut grid: Vec<Vec<&str>>, rows: usize, cols: usize) -> Vec<Vec<&str>> {
    let is_blank = |row: &Vec<&str>| row.iter().all(|cell| cell.is_empty());
    while grid.len() > rows && grid.last().is_some_and(is_blank) {
        grid.pop();
    }
    let blank_rows = grid.iter().take_while(|row| is_blank(row)).count();
    grid.drain(..blank_rows.min(grid.len().saturating_sub(rows)));
    let filled = |row: &Vec<&str>| -> Vec<usize> {
        (0..row.len()).filter(|&col| !row[col].is_empty()).collect()
    };
    let width = grid
        .iter()
        .flat_map(filled)
        .max()
        .map_or(0, |last| last + 1)
        .max(cols);
    let indent = grid
        .iter()
        .flat_map(filled)
        .min()
        .unwrap_or(0)
        .min(width - cols);
    for row in &mut grid {
        row.truncate(width);
        row.drain(..indent.min(row.len()));
    }
    grid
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
