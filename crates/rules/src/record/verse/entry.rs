//! One move of a 2048verse replay: 21 bits, as three digits of base 128 with the highest first.
//!
//! ```text
//! bit  20        13 12    10 9   7 6   4 3      2 1         0
//!     |   steps    | bucket | row | col |  tile  | direction |
//!     |        time         |      new tile      |
//! ```
//!
//! The tile is 0 for a 2 and 1 for a 4. The directions are in the order of [`Direction::ALL`].

use crate::engine::Direction;

const DIRECTION: Field = Field { shift: 0, width: 2 };
const TILE: Field = Field { shift: 2, width: 2 };
const COL: Field = Field { shift: 4, width: 3 };
const ROW: Field = Field { shift: 7, width: 3 };
const BUCKET: Field = Field {
    shift: 10,
    width: 3,
};
const STEPS: Field = Field {
    shift: 13,
    width: 8,
};

const DIGITS: [Field; 3] = [
    Field {
        shift: 14,
        width: 7,
    },
    Field { shift: 7, width: 7 },
    Field { shift: 0, width: 7 },
];

/// The length of a step in each bucket.
const STEP_MS: [u32; 8] = [1, 3, 12, 48, 192, 768, 3072, 12288];
/// A bucket starts one step after the one before ends. The format's own table ends bucket 5 at
/// 265,966 ms, though its steps only reach 261,376, so the last two starts are not powers of two.
const START_MS: [u32; 8] = [0, 256, 1024, 4096, 16384, 65536, 266_734, 1_053_166];

#[derive(Clone, Copy)]
struct Field {
    shift: u32,
    width: u32,
}

impl Field {
    fn read(self, bits: usize) -> usize {
        (bits >> self.shift) & ((1 << self.width) - 1)
    }

    fn write(self, value: usize) -> usize {
        value << self.shift
    }
}

/// How long a move took. The longer it was, the higher its bucket and the coarser the steps.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Time {
    bucket: usize,
    steps: usize,
}

impl Time {
    pub const UNKNOWN: Self = Self {
        bucket: 7,
        steps: 255,
    };
    /// A record has no times, so each move is written as taking 100 ms. Unlike the mark for an
    /// unknown time, this keeps a file of up to four columns in ASCII, which every reader takes.
    pub const STAND_IN: Self = Self {
        bucket: 0,
        steps: 100,
    };

    pub fn ms(self) -> u32 {
        START_MS[self.bucket] + STEP_MS[self.bucket] * self.steps as u32
    }
}

/// A move and the tile that followed it. For a starting tile, the time and direction mean nothing.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub time: Time,
    pub row: usize,
    pub col: usize,
    pub exponent: u8,
    pub direction: Direction,
}

impl Entry {
    /// The error is the first character that is not a digit.
    pub fn decode(digits: [char; 3]) -> Result<Self, char> {
        let mut bits = 0;
        for (field, digit) in DIGITS.into_iter().zip(digits) {
            bits |= field.write(digit_value(digit).ok_or(digit)?.into());
        }
        Ok(Self {
            time: Time {
                bucket: BUCKET.read(bits),
                steps: STEPS.read(bits),
            },
            row: ROW.read(bits),
            col: COL.read(bits),
            exponent: 1 + TILE.read(bits) as u8,
            direction: Direction::ALL[DIRECTION.read(bits)],
        })
    }

    pub fn encode(self) -> [char; 3] {
        let bits = STEPS.write(self.time.steps)
            | BUCKET.write(self.time.bucket)
            | ROW.write(self.row)
            | COL.write(self.col)
            | TILE.write(usize::from(self.exponent - 1))
            | DIRECTION.write(self.direction as usize);
        DIGITS.map(|field| digit(field.read(bits) as u8))
    }
}

fn digit_value(digit: char) -> Option<u8> {
    let after = |first: char| digit as u8 - first as u8;
    match digit {
        '0'..='9' => Some(after('0')),
        'a'..='z' => Some(10 + after('a')),
        'A'..='Z' => Some(36 + after('A')),
        'À'..='ÿ' => Some(62 + after('À')),
        '¤' => Some(126),
        '¾' => Some(127),
        _ => None,
    }
}

fn digit(value: u8) -> char {
    let after = |first: char, places: u8| char::from(first as u8 + places);
    match value {
        0..10 => after('0', value),
        10..36 => after('a', value - 10),
        36..62 => after('A', value - 36),
        62..126 => after('À', value - 62),
        126 => '¤',
        _ => '¾',
    }
}
