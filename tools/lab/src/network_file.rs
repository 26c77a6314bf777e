//! Reads the 4x4 network file, or replaces one network in it and keeps the others.

use std::{fs, io, path::Path};

use game2048_solver::solver::{Network, network::Parts};

use crate::about;

/// Reads the network at `path`, or with none the bundled one.
pub fn read(path: Option<&Path>) -> io::Result<Network> {
    let Some(path) = path else {
        return Ok(Network::bundled());
    };
    fs::read(path)
        .and_then(|file| Network::from_bytes(&file).map_err(io::Error::other))
        .map_err(about(path))
}

/// The network in a file that is to be replaced.
pub enum Part<'a> {
    Early(&'a [u8]),
    Points(&'a [u8]),
    Endgame(&'a [u8]),
}

pub fn replace(path: &Path, part: Part) -> io::Result<()> {
    let file = fs::read(path).map_err(about(path))?;
    let mut parts = Parts::split(&file)
        .map_err(io::Error::other)
        .map_err(about(path))?;
    match part {
        Part::Early(early) => parts.early = early,
        Part::Points(points) => parts.points = points,
        Part::Endgame(endgame) => parts.endgame = endgame,
    }
    fs::write(path, parts.join()).map_err(about(path))
}
