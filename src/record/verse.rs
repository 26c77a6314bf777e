//! The replay format of 2048verse, and its older form. Both list every spawn.

use super::{Error, MAX_MOVES, Record, Start, link::playable, text};
use crate::engine::{Board, Direction, Odds, Size, Spawn};

const TIME_STEPS: [u32; 8] = [1, 3, 12, 48, 192, 768, 3072, 12288];
const TIME_BASES: [u32; 8] = [0, 256, 1024, 4096, 16384, 65536, 266_734, 1_053_166];
/// Bucket 7 with count 255.
const UNKNOWN_TIME: u32 = 0x7ff;
/// A record has no times, so each move is written as taking this long. Unlike the mark for an
/// unknown time it keeps a file of up to four columns in ASCII, which every reader takes.
const STAND_IN_MS: u32 = 100;
/// The older form's digits from 127 up. Those from 32 to 126 are ASCII.
const OLD_HIGH_DIGITS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";

pub(crate) struct Replay {
    pub record: Record,
    pub playing_ms: u64,
}

/// `None` if the text does not begin as either form does.
pub(crate) fn read(text: &str) -> Option<Result<Replay, Error>> {
    let head: String = text
        .chars()
        .filter(|&letter| !text::is_space(letter))
        .take(8)
        .collect();
    if head.starts_with("replay") && !head.starts_with("replay=") {
        // A space is a digit of the older form, so it is only taken for a stray if it has to be.
        let with_spaces = read_old(&text::composed(text, |letter| {
            letter == ' ' || !text::is_space(letter)
        }));
        return Some(with_spaces.or_else(|error| read_old(&without_spaces(text)).or(Err(error))));
    }
    let (size, _) = head.split_once('-')?;
    let is_size = size.contains('x')
        && size
            .bytes()
            .all(|byte| byte.is_ascii_digit() || byte == b'x');
    is_size.then(|| read_current(playable(size.parse())?, &without_spaces(text)))
}

fn without_spaces(text: &str) -> Vec<char> {
    text::composed(text, |letter| !text::is_space(letter))
}

fn read_current(size: Size, letters: &[char]) -> Result<Replay, Error> {
    let header = letters
        .iter()
        .position(|&letter| letter == '_')
        .ok_or(Error::CutOff { moves: 0 })?;
    let (entries, partial) = letters[header + 1..].as_chunks::<3>();
    let mut reader = Reader::new(size, entries.len())?;
    let mut playing_ms = 0;
    let mut has_real_times = false;
    for entry in entries {
        let mut bits = 0;
        for &found in entry {
            bits = bits << 7
                | digit_value(found).ok_or(Error::Character {
                    found,
                    number: reader.number(),
                })?;
        }
        let (time, bucket) = (bits >> 10, (bits >> 10 & 7) as usize);
        if time != UNKNOWN_TIME && reader.number() > 0 {
            has_real_times |= time != STAND_IN_MS << 3;
            playing_ms += u64::from(TIME_BASES[bucket] + TIME_STEPS[bucket] * (time >> 3));
        }
        reader.add(
            Direction::from_low_bits(bits as u8),
            bits >> 7 & 7,
            bits >> 4 & 7,
            1 + (bits >> 2 & 3),
        )?;
    }
    let record = reader.finish()?;
    if partial.is_empty() {
        Ok(Replay {
            record,
            playing_ms: if has_real_times { playing_ms } else { 0 },
        })
    } else {
        Err(Error::CutOff {
            moves: record.len(),
        })
    }
}

fn read_old(letters: &[char]) -> Result<Replay, Error> {
    let indent = letters.iter().take_while(|&&letter| letter == ' ').count();
    let (size, digits) = match letters.get(indent + "replay".len()..).unwrap_or_default() {
        [
            ':' | '_',
            rows @ '0'..='9',
            'x',
            cols @ '0'..='9',
            digits @ ..,
        ] => (
            playable(Size::new(*rows as usize - 48, *cols as usize - 48))?,
            digits,
        ),
        [':' | '_', digits @ ..] | digits => (Size::CLASSIC, digits),
    };
    let mut reader = Reader::new(size, digits.len())?;
    for &found in digits {
        let high = || {
            OLD_HIGH_DIGITS
                .chars()
                .position(|digit| digit == found)
                .map(|index| 127 + index as u32)
        };
        let ascii = Some(u32::from(found)).filter(|value| (32..127).contains(value));
        let value = ascii.or_else(high).ok_or(Error::Character {
            found,
            number: reader.number(),
        })?;
        let direction = [
            Direction::Up,
            Direction::Right,
            Direction::Down,
            Direction::Left,
        ][value as usize / 32 - 1];
        let is_four = if reader.number() == 0 {
            value / 16 != 2
        } else {
            value & 16 != 0
        };
        let added = reader.add(direction, value % 4, value % 16 / 4, 1 + u32::from(is_four));
        if found != ' ' {
            added?;
        }
    }
    Ok(Replay {
        record: reader.finish()?,
        playing_ms: 0,
    })
}

/// Takes two starting tiles, and then moves.
struct Reader {
    board: Board,
    record: Option<Record>,
}

impl Reader {
    fn new(size: Size, entries: usize) -> Result<Self, Error> {
        if entries > MAX_MOVES + 2 {
            return Err(Error::TooManyMoves);
        }
        Ok(Self {
            board: Board::empty(size),
            record: None,
        })
    }

    /// The number of the next move, or 0 for a starting tile.
    fn number(&self) -> usize {
        self.record.as_ref().map_or(0, |record| record.len() + 1)
    }

    fn add(
        &mut self,
        direction: Direction,
        row: u32,
        col: u32,
        exponent: u32,
    ) -> Result<(), Error> {
        let (size, illegal) = (
            self.board.size(),
            Error::IllegalSpawn {
                number: self.number(),
            },
        );
        if col as usize >= size.cols() {
            return Err(illegal);
        }
        let spawn = Spawn {
            cell: (row * size.cols() as u32 + col) as u8,
            exponent: exponent as u8,
        };
        if let Some(record) = &mut self.record {
            return record.push_with(direction, spawn).map(drop);
        }
        self.board = self.board.with_spawn(spawn).ok_or(illegal)?;
        if self.board.empty_cells().count() + 2 == size.cells() {
            self.record = Some(Record::new(Start::from_board(self.board, Odds::Classic, 0)));
        }
        Ok(())
    }

    fn finish(self) -> Result<Record, Error> {
        self.record.ok_or(Error::CutOff { moves: 0 })
    }
}

fn digit_value(digit: char) -> Option<u32> {
    let code = u32::from(digit);
    match digit {
        '0'..='9' | 'a'..='z' => digit.to_digit(36),
        'A'..='Z' => Some(code - 65 + 36),
        'À'..='ÿ' => Some(code - 0xc0 + 62),
        '¤' => Some(126),
        '¾' => Some(127),
        _ => None,
    }
}

fn digit(value: u8) -> char {
    char::from(match value {
        0..10 => b'0' + value,
        10..36 => b'a' + (value - 10),
        36..62 => b'A' + (value - 36),
        62..126 => 0xc0 + (value - 62),
        126 => 0xa4,
        _ => 0xbe,
    })
}

impl Record {
    /// The game as a 2048verse replay, with 100 ms standing in for each move's time. That format
    /// has no place for the seed or the odds. As a file it belongs in Latin-1.
    pub fn to_verse(&self) -> Result<String, Error> {
        let first = *self.game_at(0).board();
        let size = first.size();
        if !size.is_playable()
            || first.empty_cells().count() + 2 != size.cells()
            || first.top_exponent() > 2
        {
            return Err(Error::NotForVerse);
        }
        let mut text = format!("{size}-1_");
        let mut write = |direction: Direction, cell: usize, exponent: u8| {
            let (row, col) = size.locate(cell);
            let place = (row << 7 | col << 4) as u32;
            let bits = STAND_IN_MS << 13 | place | u32::from(exponent - 1) << 2 | direction as u32;
            text.extend([14, 7, 0].map(|shift| digit((bits >> shift) as u8 & 127)));
        };
        for (cell, &exponent) in first
            .cells()
            .iter()
            .enumerate()
            .filter(|(_, exponent)| **exponent > 0)
        {
            write(Direction::Up, cell, exponent);
        }
        self.steps()
            .for_each(|step| write(step.direction, step.spawn.cell.into(), step.spawn.exponent));
        Ok(text)
    }
}
