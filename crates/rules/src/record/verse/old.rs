//! The older form: `replay`, perhaps a size as in `replay_3x3`, and then one digit for each entry.
//!
//! A digit's value is from 32 to 159. It has no time.
//!
//! ```text
//! bit  7         5    4    3   2 1   0
//!     | direction | is a 4 | col | row |
//! ```

use super::{Entry, Reader, Replay, Time};
use crate::{
    engine::{Direction, Size},
    record::{Error, link::playable},
};

/// The directions from 1 to 4.
const DIRECTIONS: [Direction; 4] = [
    Direction::Up,
    Direction::Right,
    Direction::Down,
    Direction::Left,
];
/// The digits from 127 up. Those below are ASCII.
const HIGH_DIGITS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";
const FIRST_HIGH_DIGIT: usize = 127;

pub(super) fn read(letters: &[char]) -> Result<Replay, Error> {
    let indent = letters.iter().take_while(|&&letter| letter == ' ').count();
    let side = |digit: char| usize::from(digit as u8 - b'0');
    let (size, digits) = match letters.get(indent + "replay".len()..).unwrap_or_default() {
        [
            ':' | '_',
            rows @ '0'..='9',
            'x',
            cols @ '0'..='9',
            digits @ ..,
        ] => (playable(Size::new(side(*rows), side(*cols)))?, digits),
        [':' | '_', digits @ ..] | digits => (Size::CLASSIC, digits),
    };
    let mut reader = Reader::new(size, digits.len())?;
    for &found in digits {
        let number = reader.number();
        let value = digit_value(found).ok_or(Error::Character { found, number })?;
        let added = reader.add(decode(value, number == 0));
        // A space that makes no legal entry is a stray.
        if found != ' ' {
            added?;
        }
    }
    Ok(Replay {
        record: reader.finish()?,
        playing_ms: 0,
    })
}

fn digit_value(digit: char) -> Option<usize> {
    match digit {
        ' '..='~' => Some(digit as usize),
        _ => Some(FIRST_HIGH_DIGIT + HIGH_DIGITS.chars().position(|high| high == digit)?),
    }
}

fn decode(value: usize, is_starting_tile: bool) -> Entry {
    let (direction, mut is_four) = (DIRECTIONS[(value >> 5) - 1], value & 0b1_0000 != 0);
    if is_starting_tile {
        // The format reads a starting tile as a 2 only if its direction is the first, too.
        is_four |= direction != DIRECTIONS[0];
    }
    Entry {
        time: Time::UNKNOWN,
        row: value & 0b11,
        col: (value >> 2) & 0b11,
        exponent: 1 + u8::from(is_four),
        direction,
    }
}
