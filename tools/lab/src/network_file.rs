//! Replaces one network in the 4x4 network file, and keeps the other.

use std::{fs, io, path::Path};

use game2048::solver::network::Parts;

/// Makes the file if there is none.
pub fn write_points(path: &Path, points: &[u8]) -> io::Result<()> {
    if !path.exists() {
        let endgame = Vec::new();
        return fs::write(path, Parts { points, endgame }.join());
    }
    let file = fs::read(path)?;
    let old = Parts::split(&file).map_err(io::Error::other)?;
    fs::write(path, Parts { points, ..old }.join())
}

pub fn write_endgame(path: &Path, stages: &[Vec<u8>]) -> io::Result<()> {
    let file = fs::read(path)?;
    let old = Parts::split(&file).map_err(io::Error::other)?;
    let endgame = stages.iter().map(Vec::as_slice).collect();
    fs::write(path, Parts { endgame, ..old }.join())
}
