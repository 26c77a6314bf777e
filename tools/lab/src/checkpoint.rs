//! A checkpoint of training: eight bytes that tell its kind, the count of rounds as a `u32`, and
//! then `f32`s, all little-endian.

use std::{
    fs::{self, File},
    io::{self, BufReader, BufWriter, Read, Write},
    path::Path,
};

pub struct Kind {
    pub magic: &'static [u8; 8],
    /// What is said of a file that starts otherwise.
    pub refusal: &'static str,
}

impl Kind {
    /// Writes beside `path` and then renames, so that an interruption keeps the last checkpoint.
    pub fn save(
        &self,
        path: &Path,
        rounds: u32,
        mut numbers: impl Iterator<Item = f32>,
    ) -> io::Result<()> {
        let partial = path.with_extension("partial");
        let mut file = BufWriter::new(File::create(&partial)?);
        file.write_all(self.magic)?;
        file.write_all(&rounds.to_le_bytes())?;
        numbers.try_for_each(|number| file.write_all(&number.to_le_bytes()))?;
        file.flush()?;
        fs::rename(partial, path)
    }

    pub fn open(&self, path: &Path) -> io::Result<Checkpoint> {
        let mut file = BufReader::new(File::open(path)?);
        if read(&mut file)? != *self.magic {
            return Err(io::Error::other(self.refusal));
        }
        let rounds = u32::from_le_bytes(read(&mut file)?);
        Ok(Checkpoint { rounds, file })
    }
}

pub struct Checkpoint {
    pub rounds: u32,
    file: BufReader<File>,
}

impl Checkpoint {
    pub fn next_number(&mut self) -> io::Result<f32> {
        read(&mut self.file).map(f32::from_le_bytes)
    }
}

fn read<const N: usize>(file: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}
