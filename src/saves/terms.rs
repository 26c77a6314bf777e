use game2048_rules::record::{Record, link::Claim};
use serde::{Deserialize, Serialize};

/// What a game from a link is played for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Terms {
    Challenge {
        rival: Box<Record>,
        claim: Claim,
    },
    /// The exponent of the tile that wins.
    Goal(u8),
}

impl Terms {
    pub fn rival(&self) -> Option<&Record> {
        match self {
            Self::Challenge { rival, .. } => Some(rival),
            Self::Goal(_) => None,
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        !matches!(self, &Self::Goal(tile) if u32::from(tile) >= u64::BITS)
    }
}
