//! A run of moves as bytes: two counts, the moves with listed spawns, then the rest at two bits each.

use std::ops::Range;

use super::{Error, MAX_MOVES, Record};
use crate::engine::{Direction, Spawn};

pub fn pack(record: &Record, range: Range<usize>, bytes: &mut Vec<u8>) {
    let seeded_from = record.listed().clamp(range.start, range.end);
    let mut write = |number: usize| {
        let mut varint = [0; size_of::<u128>()];
        let written = postcard::to_slice(&(number as u64), &mut varint);
        bytes.extend_from_slice(written.unwrap_or_default());
    };
    write(seeded_from - range.start);
    write(range.end - seeded_from);
    for step in record.steps_in(range.start..seeded_from) {
        write(
            usize::from(step.spawn.cell) << 3
                | usize::from(step.spawn.exponent - 1) << 2
                | step.direction as usize,
        );
    }
    for first in (seeded_from..range.end).step_by(4) {
        let steps = record.steps_in(first..range.end.min(first + 4)).enumerate();
        bytes.push(steps.fold(0, |byte, (index, step)| {
            byte | (step.direction as u8) << (2 * index)
        }));
    }
}

/// Plays a packed run onto `record`, which keeps the moves before any error.
pub fn unpack(mut bytes: &[u8], record: &mut Record) -> Result<(), Error> {
    let mut read = |record: &Record| {
        let taken = postcard::take_from_bytes::<u64>(bytes);
        let (number, rest) = taken.or(Err(Error::CutOff {
            moves: record.len(),
        }))?;
        bytes = rest;
        Ok::<_, Error>(number)
    };
    let (listed, seeded) = (read(record)?, read(record)?);
    if listed.saturating_add(seeded) > (MAX_MOVES - record.len()) as u64 {
        return Err(Error::TooManyMoves);
    }
    for _ in 0..listed {
        let bits = read(record)?;
        let cell = u8::try_from(bits >> 3).or(Err(Error::IllegalSpawn {
            number: record.len() + 1,
        }))?;
        let spawn = Spawn {
            cell,
            exponent: 1 + (bits >> 2 & 1) as u8,
        };
        record.push_with(Direction::from_low_bits(bits as u8), spawn)?;
    }
    for index in 0..seeded as usize {
        let byte = bytes.get(index / 4).ok_or(Error::CutOff {
            moves: record.len(),
        })?;
        record.push(Direction::from_low_bits(byte >> (index % 4 * 2)))?;
    }
    if bytes.len() as u64 > seeded.div_ceil(4) {
        Err(Error::Damaged)
    } else {
        Ok(())
    }
}
