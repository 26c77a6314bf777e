//! What stays of a deleted game: all of it for 30 days, and then enough to know it in a backup.

use game2048_rules::record::Error;
use serde::{Deserialize, Serialize};

use super::{
    GameKey, Lineage, Note, Summary,
    format::{self, Format},
    versions::Version,
};

const DELETION: Format<Deletion> = Format::new(1);
const KEPT_MS: u64 = 30 * 24 * 60 * 60 * 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Deletion {
    /// The game's start, and the checksum of the copy in place of a slot.
    pub key: GameKey,
    id: u64,
    lineage: Lineage,
    played_at: u64,
    length: usize,
    pub remains: Option<Remains>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Remains {
    pub deleted_at: u64,
    slot: u64,
    text: String,
    /// The game's star and digest. Puzzles and fastest times outlive their games.
    notes: Vec<String>,
}

impl Remains {
    pub fn version(&self) -> Option<Version> {
        Version::read(self.slot, self.text.clone())
    }

    pub fn notes(&self) -> Vec<Note> {
        self.notes
            .iter()
            .filter_map(|text| Note::read(text).ok())
            .collect()
    }
}

impl Deletion {
    pub fn new(version: &Version, notes: &[Note], now: u64) -> Self {
        let Summary {
            info,
            start,
            length,
            ..
        } = &version.summary;
        Self {
            key: GameKey::new(start, version.checksum().into()),
            id: info.id,
            lineage: version.lineage.clone(),
            played_at: info.played_at,
            length: *length,
            remains: Some(Remains {
                // A clock that is behind must not use up the 30 days.
                deleted_at: now.max(info.played_at),
                slot: version.slot,
                text: version.text.clone(),
                notes: notes.iter().map(Note::write).collect(),
            }),
        }
    }

    pub fn write(&self) -> String {
        DELETION.write(self)
    }

    pub fn read(text: &str) -> Result<Self, Error> {
        let deletion = DELETION.read(text)?;
        let check = |remains: &Remains| format::check_game(&remains.text);
        deletion
            .remains
            .as_ref()
            .map_or(Ok(()), check)
            .map(|()| deletion)
    }

    /// Whether a copy is the game that was deleted, or an earlier stage of it.
    pub fn covers(&self, summary: &Summary, lineage: &Lineage) -> bool {
        let is_no_later = summary.info.played_at <= self.played_at && summary.length <= self.length;
        summary.info.id == self.id
            && (self.lineage.includes(lineage) || (lineage.is_unknown() && is_no_later))
    }

    /// Whether a copy was played on from the game that was deleted.
    pub fn is_before(&self, version: &Version) -> bool {
        version.summary.info.id == self.id && version.lineage.includes(&self.lineage)
    }

    /// The game, unless its time is up.
    pub fn restorable(&self, now: u64) -> Option<&Remains> {
        self.remains
            .as_ref()
            .filter(|remains| now.saturating_sub(remains.deleted_at) <= KEPT_MS)
    }

    /// Whether the game had moves of the player's own.
    pub fn was_played(&self) -> bool {
        !self.lineage.is_unknown()
    }
}
