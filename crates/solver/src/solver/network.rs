//! The 4x4 network file, which holds three networks: two of points, and one for the endgame.
//!
//! The file is `2048net`, a version byte and then parts, each after its length as a little-endian
//! `u32`: the large network of points, each set of the endgame network, and the early network of
//! points. `points` and `endgame` describe the parts. Version 3 ends before the early network.

use std::fmt;

use super::{endgame::EndgameNetwork, endgame_tuples::SETS, points::PointsNetwork};

const MAGIC: &[u8; 7] = b"2048net";
pub(super) const BUNDLED: &[u8] = include_bytes!("../../../../assets/network.bin");

/// Trained weights for 4x4, from `assets/network.bin`.
pub struct Network {
    // A page adds these one at a time, as its positions need them.
    pub(super) early: Option<PointsNetwork>,
    pub(super) points: Option<PointsNetwork>,
    pub(super) endgame: Option<EndgameNetwork>,
}

impl Network {
    pub(super) const EMPTY: Self = Self {
        early: None,
        points: None,
        endgame: None,
    };

    /// The network that ships with the crate. Unpacking it takes a moment and about 30 MB, so share one.
    /// A program that never calls this does not carry the weights.
    ///
    /// # Panics
    ///
    /// If the memory cannot be had.
    pub fn bundled() -> Self {
        Self::from_bytes(BUNDLED).expect("there is memory for the bundled network")
    }

    /// The same weights without the early network, so that the more exact network of points rates the early game too.
    #[doc(hidden)]
    pub fn without_early(self) -> Self {
        Self {
            early: None,
            ..self
        }
    }

    /// Unpacks and checks a network file.
    pub fn from_bytes(file: &[u8]) -> Result<Self, NetworkError> {
        let parts = Parts::split(file)?;
        Ok(Self {
            early: parts.early.map(PointsNetwork::unpack).transpose()?,
            points: Some(PointsNetwork::unpack(parts.points)?),
            endgame: Some(EndgameNetwork::unpack(&parts.endgame)?),
        })
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network").finish_non_exhaustive()
    }
}

/// The parts of a file, still compressed.
pub struct Parts<'a> {
    pub points: &'a [u8],
    pub endgame: Vec<&'a [u8]>,
    pub early: Option<&'a [u8]>,
}

impl<'a> Parts<'a> {
    pub fn split(file: &'a [u8]) -> Result<Self, NetworkError> {
        let head = file.strip_prefix(MAGIC).and_then(<[u8]>::split_first);
        let (&version, rest) = head.ok_or(NetworkError::DAMAGED)?;
        let (points, endgame, early) = match (version, &split_parts(rest)?[..]) {
            (3, &[points, ref endgame @ ..]) => (points, endgame.to_vec(), None),
            (4, &[points, ref endgame @ .., early]) => (points, endgame.to_vec(), Some(early)),
            _ => return Err(NetworkError::DAMAGED),
        };
        (endgame.len() == SETS)
            .then_some(Self {
                points,
                endgame,
                early,
            })
            .ok_or(NetworkError::DAMAGED)
    }

    pub fn join(self) -> Vec<u8> {
        let version = if self.early.is_some() { 4 } else { 3 };
        let parts = [self.points]
            .into_iter()
            .chain(self.endgame)
            .chain(self.early);
        [&MAGIC[..], &[version], &join_parts(parts)].concat()
    }
}

/// Reads parts that each follow their length.
pub(super) fn split_parts(mut bytes: &[u8]) -> Result<Vec<&[u8]>, NetworkError> {
    let mut parts = Vec::new();
    while !bytes.is_empty() {
        let (length, rest) = bytes.split_first_chunk().ok_or(NetworkError::DAMAGED)?;
        let split = rest.split_at_checked(u32::from_le_bytes(*length) as usize);
        let (part, rest) = split.ok_or(NetworkError::DAMAGED)?;
        parts.push(part);
        bytes = rest;
    }
    Ok(parts)
}

pub(super) fn join_parts<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> Vec<u8> {
    let with_length = |part: &[u8]| [&(part.len() as u32).to_le_bytes(), part].concat();
    parts.into_iter().flat_map(with_length).collect()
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
