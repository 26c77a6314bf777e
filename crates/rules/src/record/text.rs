//! Files as people save them, made into text.

use super::{Error, MAX_FILE_BYTES};
use unicode_general_category::{GeneralCategory, get_general_category};

/// Decodes `file` and hands the text to `parse`.
pub fn read<T>(file: &[u8], parse: fn(&str) -> Result<T, Error>) -> Result<T, Error> {
    if file.len() > MAX_FILE_BYTES {
        return Err(Error::TooLarge);
    }
    let parse = |text: &str| {
        if text.chars().all(is_space) {
            Err(Error::Empty)
        } else {
            parse(text)
        }
    };
    if let Some(text) = wide(file) {
        return parse(&text);
    }
    let file = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
    let parse_or_try_latin1 =
        |text: &str| parse(text).or_else(|error| parse(&latin1(file)).or(Err(error)));
    match str::from_utf8(file) {
        Ok(text) if text.is_ascii() => parse(text),
        // A short Latin-1 file can pass for UTF-8 by chance.
        Ok(text) => parse_or_try_latin1(text),
        // A digit stands in for a character that was cut, so that the file is not read as a shorter game.
        Err(fault) if fault.error_len().is_none() && !file[..fault.valid_up_to()].is_ascii() => {
            parse_or_try_latin1(&String::from_utf8_lossy(file).replace('\u{fffd}', "0"))
        }
        Err(_) => parse(&latin1(file)),
    }
}

/// UTF-16, told by its byte-order mark or by the zero byte beside an ASCII first letter.
fn wide(file: &[u8]) -> Option<String> {
    let unit: fn([u8; 2]) -> u16 = match file {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => u16::from_be_bytes,
        _ => return None,
    };
    let units = file.as_chunks().0.iter().map(|&pair| unit(pair));
    Some(String::from_utf16_lossy(&units.collect::<Vec<_>>()))
}

fn latin1(file: &[u8]) -> String {
    // Windows-1252 has the one letter of the older 2048verse form that Latin-1 lacks.
    file.iter()
        .map(|&byte| if byte == 0x83 { 'ƒ' } else { char::from(byte) })
        .collect()
}

/// White space, and the invisible marks that editors and chat apps leave behind.
pub fn is_space(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(
            letter,
            '\0' | '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
        )
}

pub fn without_spaces(text: &str) -> String {
    text.chars().filter(|&letter| !is_space(letter)).collect()
}

/// The characters that `keep` accepts, with decomposed accents put back on their letters. The
/// replay formats use Latin-1 only, which this covers in a fraction of a normaliser's bytes.
pub fn composed(text: &str, keep: fn(char) -> bool) -> Vec<char> {
    let mut letters = Vec::new();
    for letter in text.chars().filter(|&letter| keep(letter)) {
        if let Some(accented) = letters.last().and_then(|&base| accent(base, letter)) {
            letters.pop();
            letters.push(accented);
        } else if letter == '4' && letters.ends_with(&['3', '⁄']) {
            letters.truncate(letters.len() - 2);
            letters.push('¾');
        } else {
            letters.push(letter);
        }
    }
    letters
}

fn accent(base: char, mark: char) -> Option<char> {
    let (plain, accented) = match mark {
        '\u{300}' => ("AEIOUaeiou", "ÀÈÌÒÙàèìòù"),
        '\u{301}' => ("AEIOUYaeiouy", "ÁÉÍÓÚÝáéíóúý"),
        '\u{302}' => ("AEIOUaeiou", "ÂÊÎÔÛâêîôû"),
        '\u{303}' => ("ANOano", "ÃÑÕãñõ"),
        '\u{308}' => ("AEIOUaeiouy", "ÄËÏÖÜäëïöüÿ"),
        '\u{30a}' => ("Aa", "Åå"),
        '\u{327}' => ("Cc", "Çç"),
        _ => return None,
    };
    accented
        .chars()
        .nth(plain.chars().position(|letter| letter == base)?)
}

/// A decimal digit of any script as the ASCII one, and any other letter as it is.
pub fn with_ascii_digit(letter: char) -> char {
    // Unicode has each script's digits in a run from zero to nine.
    let is_digit = |code: &u32| {
        char::from_u32(*code)
            .is_some_and(|letter| get_general_category(letter) == GeneralCategory::DecimalNumber)
    };
    let run = (0..=u32::from(letter)).rev().take_while(is_digit).count();
    run.checked_sub(1)
        .and_then(|value| char::from_digit(value as u32 % 10, 10))
        .unwrap_or(letter)
}
