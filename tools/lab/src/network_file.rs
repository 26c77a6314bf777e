//! Reads the 4x4 network file, or replaces one network in it and keeps the other.

use std::{fs, io, path::Path};

use crate::about;
use game2048::solver::{Network, network::Parts};

/// With no path, the bundled one.
pub fn read(path: Option<&Path>) -> io::Result<Network> {
    let Some(path) = path else {
        return Ok(Network::bundled());
    };
    fs::read(path)
        .and_then(|file| Network::from_bytes(&file).map_err(io::Error::other))
        .map_err(about(path))
}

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

pub fn write_endgame(path: &Path, sets: &[Vec<u8>]) -> io::Result<()> {
    let file = fs::read(path)?;
    let old = Parts::split(&file).map_err(io::Error::other)?;
    let endgame = sets.iter().map(Vec::as_slice).collect();
    fs::write(path, Parts { endgame, ..old }.join())
}
