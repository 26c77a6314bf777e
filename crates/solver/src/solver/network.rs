//! The 4x4 network file, which holds three networks: two of points, and one for the endgame.
//!
//! The file is `2048net`, a version byte and then three parts, each after its length as a little-endian
//! `u32`: the large network of points, the endgame network, and the early network of points.
//! `points` and `endgame` describe the parts.

use std::fmt;

use super::{endgame::EndgameNetwork, points::PointsNetwork};

const HEADER: &[u8; 8] = b"2048net\x05";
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
            early: Some(PointsNetwork::unpack(parts.early)?),
            points: Some(PointsNetwork::unpack(parts.points)?),
            endgame: Some(EndgameNetwork::unpack(parts.endgame)?),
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
    pub endgame: &'a [u8],
    pub early: &'a [u8],
}

impl<'a> Parts<'a> {
    pub fn split(file: &'a [u8]) -> Result<Self, NetworkError> {
        let mut rest = file.strip_prefix(HEADER).ok_or(NetworkError::DAMAGED)?;
        let mut next_part = || {
            let length = rest.split_off(..4)?.try_into().ok()?;
            rest.split_off(..u32::from_le_bytes(length) as usize)
        };
        match ([(); 3].map(|()| next_part()), rest) {
            ([Some(points), Some(endgame), Some(early)], []) => Ok(Self {
                points,
                endgame,
                early,
            }),
            _ => Err(NetworkError::DAMAGED),
        }
    }

    pub fn join(self) -> Vec<u8> {
        let mut file = HEADER.to_vec();
        for part in [self.points, self.endgame, self.early] {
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
