//! The 4x4 network file, which holds two networks: one of points, and one for the endgame.
//!
//! The file is `2048net` and a version byte. In version 1 the part for points follows. In version 2
//! there follow parts, each after its length as a little-endian `u32`: the one for points, and then
//! one for each stage of the endgame. `points` and `endgame` describe them.

use std::fmt;

use super::{endgame::EndgameNetwork, points::PointsNetwork};

const POINTS_ONLY_MAGIC: &[u8; 8] = b"2048net\x01";
const MAGIC: &[u8; 8] = b"2048net\x02";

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
        if let Some(points) = file.strip_prefix(POINTS_ONLY_MAGIC) {
            return Ok(Self {
                points,
                endgame: Vec::new(),
            });
        }
        let mut rest = file.strip_prefix(MAGIC).ok_or(NetworkError::DAMAGED)?;
        let mut next_part = || {
            let (length, tail) = rest.split_first_chunk()?;
            let (part, tail) = tail.split_at_checked(u32::from_le_bytes(*length) as usize)?;
            rest = tail;
            Some(part)
        };
        let points = next_part();
        let endgame = (0..EndgameNetwork::PARTS).map(|_| next_part()).collect();
        match (points, endgame) {
            (Some(points), Some(endgame)) if rest.is_empty() => Ok(Self { points, endgame }),
            _ => Err(NetworkError::DAMAGED),
        }
    }

    #[cfg(any(feature = "lab", test))]
    pub fn join(&self) -> Vec<u8> {
        if self.endgame.is_empty() {
            return [POINTS_ONLY_MAGIC, self.points].concat();
        }
        let mut file = MAGIC.to_vec();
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
