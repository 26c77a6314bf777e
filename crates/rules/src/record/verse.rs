//! The replay format of 2048verse, and its older form. Both list every spawn.
//!
//! A file is a header such as `4x4-1_`, an entry for each of the two starting tiles, and then an
//! entry for each move.

mod entry;
mod old;

use super::{Error, MAX_MOVES, Record, Start, link::playable, text};
use crate::engine::{Board, Direction, Odds, Size, Spawn};
use entry::{Entry, Time};

pub struct Replay {
    pub record: Record,
    pub playing_ms: u64,
}

/// `None` if the text does not begin as either form does.
pub fn read(text: &str) -> Option<Result<Replay, Error>> {
    let head: String = text
        .chars()
        .filter(|&letter| !text::is_space(letter))
        .take(8)
        .collect();
    if head.starts_with("replay") && !head.starts_with("replay=") {
        // A space is a digit of the older form, so it is only taken for a stray if it has to be.
        let with_spaces = old::read(&text::composed(text, |letter| {
            letter == ' ' || !text::is_space(letter)
        }));
        return Some(with_spaces.or_else(|error| old::read(&without_spaces(text)).or(Err(error))));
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
    for &digits in entries {
        let number = reader.number();
        let entry = Entry::decode(digits).map_err(|found| Error::Character { found, number })?;
        if entry.time != Time::UNKNOWN && number > 0 {
            has_real_times |= entry.time != Time::STAND_IN;
            playing_ms += u64::from(entry.time.ms());
        }
        reader.add(entry)?;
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

    fn add(&mut self, entry: Entry) -> Result<(), Error> {
        let size = self.board.size();
        let illegal = Error::IllegalSpawn {
            number: self.number(),
        };
        if entry.col >= size.cols() {
            return Err(illegal);
        }
        let spawn = Spawn {
            cell: (entry.row * size.cols() + entry.col) as u8,
            exponent: entry.exponent,
        };
        if let Some(record) = &mut self.record {
            return record.push_with(entry.direction, spawn).map(drop);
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
            let entry = Entry {
                time: Time::STAND_IN,
                row,
                col,
                exponent,
                direction,
            };
            text.extend(entry.encode());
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
