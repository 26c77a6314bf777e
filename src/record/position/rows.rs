//! Finds the rows of a board among whatever was copied with them.

use super::{Error, cells::exponent, quoted};
use crate::{engine::Size, record::text};

/// The distance from a full-width form down to its ASCII letter.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

pub(super) fn find(text: &str, usual: Size) -> Result<Vec<String>, Error> {
    let text = ungrouped(&plain(text));
    let mut lines = lines(&text);
    remove_rules(&mut lines, usual)?;
    // Only around the board: a line of words within it is a row with a fault.
    let has_wide_rows = lines
        .iter()
        .any(|line| !is_prose(line) && words(line).count() > 1);
    let is_title =
        |line: &&str| is_prose(line) || (has_wide_rows && line.trim_matches(' ') == "2048");
    let first = lines.iter().position(|line| !is_title(line));
    let last = lines.iter().rposition(|line| !is_title(line));
    let rows = first
        .zip(last)
        .map_or(&lines[..], |(first, last)| &lines[first..=last]);
    Ok(rows.iter().map(|&row| row.into()).collect())
}

/// In ASCII, as far as it has a meaning there.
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

/// `1,024` as `1024`. No such tile is also a list of tiles, so nothing is guessed.
fn ungrouped(text: &str) -> String {
    let is_of_number = |letter: char| letter.is_ascii_digit() || ",.".contains(letter);
    let ungroup = |run: &str| {
        let number = run.trim_end_matches(|letter: char| !letter.is_ascii_digit());
        let digits = number.trim_start_matches([',', '.']);
        let is_grouped = digits
            .split([',', '.'])
            .skip(1)
            .all(|group| group.len() == 3)
            && !digits.starts_with('0');
        let joined = digits.replace([',', '.'], "");
        if is_grouped && joined.len() > 3 && exponent(&joined).is_some() {
            run.replacen(digits, &joined, 1)
        } else {
            run.into()
        }
    };
    text.split_inclusive(|letter| !is_of_number(letter))
        .map(ungroup)
        .collect()
}

fn lines(text: &str) -> Vec<&str> {
    // The brackets of a declaration, as in `int cells[4][4] = {`, hold no cells.
    let value = text.split_once('=').map(|(_, value)| value.trim_start());
    let text = value
        .filter(|value| value.starts_with(['[', '(', '{']))
        .unwrap_or(text);
    let has_brackets = text.contains(['[', '(', '{']);
    let is_one_line = text.trim().lines().count() == 1;
    // As in `[2 4; 8 16]`, where a spreadsheet's semicolons have no spaces between their numbers.
    let semicolons_end_rows =
        (is_one_line || has_brackets) && text.split(';').any(|part| words(part).count() > 1);
    let ends_row = |letter| "\n/[](){}".contains(letter) || (letter == ';' && semicolons_end_rows);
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

/// `Row 1: 2 4 8 16` as its cells.
fn without_label(line: &str) -> &str {
    match line.rsplit_once([':', '=']) {
        Some((label, cells))
            if label.contains(char::is_alphabetic)
                && words(cells).count() > 1
                && !is_prose(cells) =>
        {
            cells
        }
        _ => line,
    }
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t', ',', ';', '|'])
        .filter(|word| !word.is_empty())
}

/// Whether a line is a title or a remark, and not a row that has a slip in it.
fn is_prose(line: &str) -> bool {
    let is_word = |word: &&str| exponent(word).is_none() && word.chars().any(char::is_alphabetic);
    let (count, tiles) = (
        words(line).count(),
        words(line).filter(|word| exponent(word).is_some()).count(),
    );
    // Rows of exponents may have letters, but only those of tiles that people reach.
    let is_spelt = |word: &str| {
        word.chars()
            .all(|letter| letter.is_digit(18) || "._-".contains(letter))
    };
    let is_labelled = line.contains([':', '=', '?', '#']);
    words(line).any(|word| is_word(&word))
        && !words(line).all(is_spelt)
        && (is_labelled || 2 * tiles < count || (tiles == 1 && line.contains("2048")))
}

fn is_rule(line: &str) -> bool {
    line.chars().all(|letter| "+-=|: ~".contains(letter))
        && (line.contains("---") || line.contains(['+', '=', ':', '~']))
}

/// Takes out the lines that rule a table, and a Markdown table's header unless it is a row.
fn remove_rules(lines: &mut Vec<&str>, usual: Size) -> Result<(), Error> {
    let is_piped = |line: &&str| line.contains('|');
    let header = lines.iter().position(is_piped);
    let is_dashes = |line: &str| {
        line.contains('|')
            && line.contains('-')
            && line.chars().all(|letter| "-|: ".contains(letter))
    };
    if let Some(header) = header
        && let Some(&rule) = lines.get(header + 1).filter(|line| is_dashes(line))
        && !lines[header + 2..].iter().any(|line| is_rule(line))
    {
        let body = &lines[header + 2..];
        let body_rows = body.iter().filter(|line| is_piped(line)).count();
        let dashes_are_cells = body
            .iter()
            .chain([&lines[header]])
            .any(|line| words(line).any(|word| word == "-"));
        let is_a_row = words(lines[header]).all(|word| exponent(word).is_some());
        let is_blank = words(lines[header]).next().is_none();
        if is_rule(rule) || !dashes_are_cells {
            if !is_rule(rule) && is_a_row && !is_blank && body_rows + 2 == usual.rows() {
                return Err(Error::TwoReadings(quoted(rule)));
            }
            lines.remove(header + 1);
            // A blank header is how Markdown goes without one, unless the board is a row short.
            if !is_a_row || (is_blank && body_rows + 1 != usual.rows()) {
                lines.remove(header);
            }
        }
    }
    let is_row_of_dashes = |line: &str| {
        lines
            .iter()
            .all(|other| words(other).count() == 1 && other.trim().len() == line.trim().len())
    };
    let rules: Vec<bool> = lines
        .iter()
        .map(|line| is_rule(line) && !is_row_of_dashes(line))
        .collect();
    let mut rules = rules.into_iter();
    lines.retain(|_| rules.next() == Some(false));
    Ok(())
}
