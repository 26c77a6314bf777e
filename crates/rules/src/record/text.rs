//! Files as people save them, made into text.

use super::{Error, MAX_FILE_BYTES};

/// The zero of each run of decimal digits in Unicode 14.0. The other nine follow it. A table of every category would add
/// 5 KB to a download.
const ZEROS: [u32; 66] = [
    0x30, 0x660, 0x6f0, 0x7c0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66,
    0xde6, 0xe50, 0xed0, 0xf20, 0x1040, 0x1090, 0x17e0, 0x1810, 0x1946, 0x19d0, 0x1a80, 0x1a90,
    0x1b50, 0x1bb0, 0x1c40, 0x1c50, 0xa620, 0xa8d0, 0xa900, 0xa9d0, 0xa9f0, 0xaa50, 0xabf0, 0xff10,
    0x104a0, 0x10d30, 0x11066, 0x110f0, 0x11136, 0x111d0, 0x112f0, 0x11450, 0x114d0, 0x11650,
    0x116c0, 0x11730, 0x118e0, 0x11950, 0x11c50, 0x11d50, 0x11da0, 0x16a60, 0x16ac0, 0x16b50,
    0x1d7ce, 0x1d7d8, 0x1d7e2, 0x1d7ec, 0x1d7f6, 0x1e140, 0x1e2f0, 0x1e950, 0x1fbf0,
];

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
    let as_digit = |&zero: &u32| char::from_digit(u32::from(letter).checked_sub(zero)?, 10);
    ZEROS.iter().find_map(as_digit).unwrap_or(letter)
}
