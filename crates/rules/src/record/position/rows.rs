//! Finds the rows of a board among whatever was copied with them.

use super::{Error, HIGHEST_CLASSIC_TILE, cells::exponent, quoted};
use crate::{
    engine::{Size, tile_value},
    record::text,
};

/// The distance from a full-width form down to its ASCII letter.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

pub(super) fn find(text: &str, usual: Size) -> Result<Vec<String>, Error> {
    let text = with_lists_on_one_line(&ungrouped(&plain(text)));
    let mut lines = lines(&text);
    remove_markdown_header(&mut lines, usual)?;
    remove_rules(&mut lines);
    // Lines of words are dropped only around the board. Within it, such a line is a row with a fault.
    let width = lines
        .iter()
        .filter(|line| !is_prose(line))
        .map(|line| words(line).count())
        .max()
        .unwrap_or(0);
    let is_title = |line: &&str| {
        (is_prose(line) && !has_unknown_mark(line, width))
            || (width > 1 && line.trim_matches(' ') == "2048")
    };
    let first = lines.iter().position(|line| !is_title(line));
    let last = lines.iter().rposition(|line| !is_title(line));
    let rows = first
        .zip(last)
        .map_or(&lines[..], |(first, last)| &lines[first..=last]);
    Ok(rows.iter().map(|&row| row.into()).collect())
}

/// The text in ASCII, as far as its characters have a meaning there.
fn plain(text: &str) -> String {
    let plain = |letter: char| match letter {
        '！'..='～' => char::from_u32(u32::from(letter) - FULL_WIDTH_OFFSET),
        '│' | '┃' | '║' => Some('|'),
        '─' | '━' | '═' | '–' | '—' | '−' => Some('-'),
        '┌'..='╬' => Some('+'),
        '·' | '•' | '□' | '・' => Some('.'),
        '、' => Some(','),
        '"' | '\'' | '“' | '”' | '`' | '*' => None,
        '\r' | '\u{2028}' => Some('\n'),
        '\n' | '\t' => Some(letter),
        _ if letter.is_whitespace() => Some(' '),
        _ if text::is_space(letter) => None,
        _ => Some(letter),
    };
    text.chars().filter_map(plain).collect()
}

/// `1,024`, `1.024` or `1 024` as `1024`. No later group of a tile's digits is itself a tile, so nothing is guessed.
fn ungrouped(text: &str) -> String {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let has_columns = text.contains([';', '\t']);
    let mut joined = String::new();
    for piece in text.split_inclusive(|letter| !is_digit(letter)) {
        let group = piece.trim_end_matches(|letter| !is_digit(letter));
        if let Some(before) = joined.strip_suffix([',', '.', ' '])
            && group.len() == 3
        {
            let start = &before[before.trim_end_matches(is_digit).len()..];
            // `131 072` could also be two rows that are spelt a cell to a letter.
            let is_clear = start.len() != 3 || has_columns || !joined.ends_with(' ');
            if !start.is_empty() && is_clear && starts_a_tile(&[start, group].concat()) {
                joined.pop();
            }
        }
        joined += piece;
    }
    joined
}

/// Whether these digits are a tile's, but for whole groups of three at its end.
fn starts_a_tile(digits: &str) -> bool {
    (10..40).any(|exponent| {
        tile_value(exponent)
            .to_string()
            .strip_prefix(digits)
            .is_some_and(|rest| rest.len() % 3 == 0)
    })
}

/// Puts each list that was printed with a cell to a line on one line.
fn with_lists_on_one_line(text: &str) -> String {
    let on_one_line = |part: &str| {
        let is_list = part.ends_with([']', ')', '}'])
            && part
                .lines()
                .all(|line| words(line.trim_end_matches([']', ')', '}'])).count() <= 1);
        if is_list {
            part.replace('\n', " ")
        } else {
            part.into()
        }
    };
    text.split_inclusive(['[', '(', '{', ']', ')', '}'])
        .map(on_one_line)
        .collect()
}

fn lines(text: &str) -> Vec<&str> {
    // The brackets of a declaration, as in `int cells[4][4] = {`, hold no cells.
    let value = text.split_once('=').map(|(_, value)| value.trim_start());
    let text = value
        .filter(|value| value.starts_with(['[', '(', '{']))
        .unwrap_or(text);
    let has_brackets = text.split(['[', '(', '{']).skip(1).any(starts_with_cells);
    let is_one_line = text.trim().lines().count() == 1;
    // Semicolons end rows in `[2 4; 8 16]`. A spreadsheet's semicolons have no spaces between their numbers.
    let semicolons_end_rows =
        (is_one_line || has_brackets) && text.split(';').any(|part| words(part).count() > 1);
    let slashes_end_rows = text
        .lines()
        .filter(|line| !line.trim().is_empty() && !is_prose(line))
        .count()
        <= 1;
    let ends_row = |letter| match letter {
        '\n' => true,
        '/' => slashes_end_rows,
        ';' => semicolons_end_rows,
        _ => has_brackets && "[](){}".contains(letter),
    };
    let lines = text.split(ends_row).map(|line| {
        let line = without_label(line.trim_start_matches(['>', '$']));
        if has_brackets {
            line.trim_matches([',', ' ', '\t'])
        } else {
            line
        }
    });
    lines
        .filter(|line| !line.trim_matches(' ').is_empty())
        .collect()
}

fn starts_with_cells(bracketed: &str) -> bool {
    let inside = bracketed
        .split([']', ')', '}', '\n'])
        .next()
        .unwrap_or_default();
    words(inside).count() > 1 && words(inside).all(|word| exponent(word).is_some())
}

/// Whether a line is a full row, but for one word that stands for something in it, such as `o`.
fn has_unknown_mark(line: &str, width: usize) -> bool {
    let mut unknown = words(line).filter(|word| exponent(word).is_none());
    let first = unknown.next().filter(|word| !word.ends_with(':'));
    width > 1
        && words(line).count() == width
        && first.is_some()
        && unknown.all(|word| Some(word) == first)
}

/// `Row 1: 2 4 8 16` as its cells.
fn without_label(line: &str) -> &str {
    match line.rsplit_once([':', '=']) {
        Some((label, cells))
            if label.contains(is_letter) && words(cells).count() > 1 && !is_prose(cells) =>
        {
            cells
        }
        _ => line,
    }
}

/// Whatever is still outside ASCII once the text is plain counts as a letter. That spares a download Unicode's table.
fn is_letter(letter: char) -> bool {
    letter.is_ascii_alphabetic() || !letter.is_ascii()
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t', ',', ';', '|'])
        .filter(|word| !word.is_empty())
}

/// Whether a line is a title or a remark, and not a row that has a slip in it.
fn is_prose(line: &str) -> bool {
    let is_word = |word: &&str| exponent(word).is_none() && word.chars().any(is_letter);
    let (count, tiles) = (
        words(line).count(),
        words(line).filter(|word| exponent(word).is_some()).count(),
    );
    // Rows of exponents may have letters, but only those of tiles that people reach.
    let radix = u32::from(HIGHEST_CLASSIC_TILE) + 1;
    let is_spelt = |word: &str| {
        word.chars()
            .all(|letter| letter.is_digit(radix) || "._-".contains(letter))
    };
    let is_labelled = line.contains([':', '=', '?', '#']);
    let has_words = words(line).any(|word| is_word(&word)) && !words(line).all(is_spelt);
    let names_the_game = tiles == 1 && line.contains("2048");
    has_words && (is_labelled || 2 * tiles < count || names_the_game)
}

fn is_rule(line: &str) -> bool {
    line.chars().all(|letter| "+-=|: ~".contains(letter))
        && (line.contains("---") || line.contains(['+', '=', ':', '~']))
}

/// Takes out the lines that rule a table. In rows spelt a cell to a letter, dashes are a row.
fn remove_rules(lines: &mut Vec<&str>) {
    let width = lines.first().map_or(0, |line| line.trim().len());
    let is_spelt = lines
        .iter()
        .all(|line| words(line).count() == 1 && line.trim().len() == width);
    lines.retain(|line| is_spelt || !is_rule(line));
}

/// Takes out a Markdown table's line of dashes, and its header unless that is a row.
fn remove_markdown_header(lines: &mut Vec<&str>, usual: Size) -> Result<(), Error> {
    let Some(start) = lines.iter().position(|line| line.contains('|')) else {
        return Ok(());
    };
    let [header, dashes, ref body @ ..] = lines[start..] else {
        return Ok(());
    };
    let is_dashes = dashes.contains('-') && dashes.chars().all(|letter| "-|: ".contains(letter));
    let dashes_are_cells = !is_rule(dashes)
        && body
            .iter()
            .chain([&header])
            .any(|line| words(line).any(|word| word == "-"));
    if !is_dashes || dashes_are_cells || body.iter().any(|line| is_rule(line)) {
        return Ok(());
    }
    let body_rows = body.iter().filter(|line| line.contains('|')).count();
    let header_is_a_row = match words(header).next() {
        // A blank header is how Markdown goes without one, unless the board is a row short.
        None => body_rows + 1 == usual.rows(),
        Some(_) => words(header).all(|word| exponent(word).is_some()),
    };
    if header_is_a_row && !is_rule(dashes) && body_rows + 2 == usual.rows() {
        return Err(Error::TwoReadings(quoted(dashes)));
    }
    lines.remove(start + 1);
    if !header_is_a_row {
        lines.remove(start);
    }
    Ok(())
}
