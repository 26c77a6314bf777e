//! The 4x4 network file, which holds two networks: one of points, and one for the endgame.
//!
//! The file is `2048net` and a version byte. In version 1 the part for points follows. In later
//! versions there follow parts, each after its length as a little-endian `u32`: the one for points, and
//! then one for each set of the endgame. Version 2 lacks the first and the last. `points` and `endgame`
//! describe the parts.

use std::fmt;

use super::{endgame::EndgameNetwork, endgame_tuples::SETS, points::PointsNetwork};

const MAGIC: &[u8; 7] = b"2048net";
/// Each version, with its count of sets.
const VERSIONS: [(u8, usize); 3] = [(1, 0), (2, SETS - 2), (3, SETS)];

/// Trained weights for 4x4, from `assets/network.bin`.
pub struct Network {
    pub(super) points: PointsNetwork,
    pub(super) endgame: Option<EndgameNetwork>,
}

impl Network {
    /// The network that ships with the crate. Unpacking it takes a moment and about 40 MB, so share one.
    /// A program that never calls this does not carry the weights.
    ///
    /// # Panics
    ///
    /// If the memory cannot be had.
    pub fn bundled() -> Self {
        Self::from_bytes(include_bytes!("../../assets/network.bin"))
            .expect("there is memory for the bundled network")
    }

    /// Unpacks and checks a network file.
    pub fn from_bytes(file: &[u8]) -> Result<Self, NetworkError> {
        let parts = Parts::split(file)?;
        let points = PointsNetwork::unpack(parts.points)?;
        let endgame = if parts.endgame.is_empty() {
            None
        } else {
            Some(EndgameNetwork::unpack(&parts.endgame)?)
        };
        Ok(Self { points, endgame })
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network")
            .field("has_endgame", &self.endgame.is_some())
            .finish_non_exhaustive()
    }
}

/// The parts of a file, still compressed.
pub struct Parts<'a> {
    pub points: &'a [u8],
    pub endgame: Vec<&'a [u8]>,
}

impl<'a> Parts<'a> {
    pub fn split(file: &'a [u8]) -> Result<Self, NetworkError> {
        let head = file.strip_prefix(MAGIC).and_then(<[u8]>::split_first);
        let (&version, mut rest) = head.ok_or(NetworkError::DAMAGED)?;
        let known = VERSIONS.iter().find(|known| known.0 == version);
        let &(_, sets) = known.ok_or(NetworkError::DAMAGED)?;
        if sets == 0 {
            return Ok(Self {
                points: rest,
                endgame: Vec::new(),
            });
        }
        let mut next_part = || {
            let (length, tail) = rest.split_first_chunk()?;
            let (part, tail) = tail.split_at_checked(u32::from_le_bytes(*length) as usize)?;
            rest = tail;
            Some(part)
        };
        let points = next_part();
        let endgame = (0..sets).map(|_| next_part()).collect();
        match (points, endgame) {
            (Some(points), Some(endgame)) if rest.is_empty() => Ok(Self { points, endgame }),
            _ => Err(NetworkError::DAMAGED),
        }
    }

    #[cfg(any(feature = "lab", test))]
    pub fn join(&self) -> Vec<u8> {
        let known = VERSIONS.iter().find(|known| known.1 == self.endgame.len());
        let &(version, _) = known.expect("a version has this many sets");
        let mut file = [&MAGIC[..], &[version]].concat();
        if self.endgame.is_empty() {
            return [&file, self.points].concat();
        }
        for &part in [&self.points].into_iter().chain(&self.endgame) {
            file.extend((part.len() as u32).to_le_bytes());
            file.extend(part);
        }
        file
    }
}

/// The bytes are not a whole network of a version that is known here, or there is no memory to
/// unpack them into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NetworkError {
    out_of_memory: bool,
}

impl NetworkError {
    pub(super) const DAMAGED: Self = Self {
        out_of_memory: false,
    };
    pub(super) const OUT_OF_MEMORY: Self = Self {
        out_of_memory: true,
    };

    /// Whether memory ran out. The file may then be sound, and fetching it again will not help.
    pub const fn is_out_of_memory(&self) -> bool {
        self.out_of_memory
    }
}

impl fmt::Display for NetworkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.out_of_memory {
            "there is not enough memory for the network"
        } else {
            "the network file is damaged, cut off or of another version"
        })
    }
}

impl std::error::Error for NetworkError {}
