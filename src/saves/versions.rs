//! The copies of the games of one start, and which of them count.
//!
//! A copy is left out only if another copy has all of its moves, or was played on from it. Any other
//! line of play is a game of its own.

use std::cmp::Reverse;

use game2048_rules::record::envelope;

use super::{Lineage, SavedGame, Source, Summary, format, game::MANY_UNDONE};

/// One stored copy. Its moves are only replayed if it has to be compared with another.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Version {
    pub slot: u64,
    pub summary: Summary,
    pub lineage: Lineage,
    /// The whole game, as a backup holds it.
    pub text: String,
}

/// Which of two copies with the same moves came later, field by field. Help, undo and the answer to
/// a win come after a game's last move and change no time, so they break a tie.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Recency {
    played_at: u64,
    has_had_help: bool,
    place: Reverse<usize>,
    win: u8,
}

/// Changes whenever a stored game does.
pub(super) fn checksum(text: &str) -> u32 {
    envelope::checksum(format::parts(text).0.as_bytes())
}

impl Version {
    pub fn new(game: SavedGame) -> Self {
        let game = game.settled();
        Self {
            slot: game.slot,
            summary: game.summary(),
            text: format::write_game(&game),
            lineage: game.lineage,
        }
    }

    pub fn read(slot: u64, text: String) -> Option<Self> {
        let head = format::read_head(&text).ok()?;
        Some(Self {
            slot,
            summary: head.summary,
            lineage: head.lineage,
            text,
        })
    }

    pub fn game(&self) -> Option<SavedGame> {
        let game = format::read_game(&self.text).ok()?;
        Some(SavedGame {
            slot: self.slot,
            ..game
        })
    }

    pub fn checksum(&self) -> u32 {
        checksum(&self.text)
    }

    fn recency(&self) -> Recency {
        let Summary { info, outcome, .. } = &self.summary;
        Recency {
            played_at: info.played_at,
            has_had_help: info.had_help == Some(true),
            place: Reverse(outcome.moves),
            win: info.win as u8,
        }
    }

    /// Whether `other` adds nothing to this: it is the same game at an earlier stage, or a replay
    /// of one of the player's own.
    pub fn covers(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.summary, &other.summary);
        let is_further = if ours.info.id != theirs.info.id {
            let is_plain_replay = theirs.info.source == Source::Replay && !theirs.is_challenge;
            is_plain_replay && ours.info.source.is_own() && ours.length >= theirs.length
        } else if self.lineage.is_after(&other.lineage) {
            return true;
        } else {
            !other.lineage.is_after(&self.lineage)
                && (ours.length, self.recency()) >= (theirs.length, other.recency())
        };
        is_further && (self.text == other.text || self.common_moves(other) == Some(theirs.length))
    }

    fn common_moves(&self, other: &Self) -> Option<usize> {
        let (ours, theirs) = (self.game()?.record, other.game()?.record);
        (ours.start() == theirs.start()).then(|| ours.common_moves(&theirs))
    }

    /// A copy from version 1 does not say what it was played on from. If this looks like that copy
    /// after an undo, it counts in its place. As that is a guess, the other stays as an earlier version.
    fn supersedes(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.summary, &other.summary);
        if !other.lineage.is_unknown() {
            return false;
        }
        if ours.info.id == theirs.info.id {
            let is_final = theirs.is_ranked() && theirs.is_finished();
            let are_few_undone = |common: usize| theirs.length - common < MANY_UNDONE.min(common);
            return !ours.is_ranked()
                && !is_final
                && ours.length >= theirs.length
                && self.recency() > other.recency()
                && self.common_moves(other).is_some_and(are_few_undone);
        }
        // The first release gave some copies of a game an id of their own.
        let is_copy = (
            ours.info.played_at,
            ours.info.source,
            ours.length,
            ours.outcome,
            ours.board,
        ) == (
            theirs.info.played_at,
            theirs.info.source,
            theirs.length,
            theirs.outcome,
            theirs.board,
        );
        is_copy && (ours.is_ranked(), ours.info.id) > (theirs.is_ranked(), theirs.info.id)
    }
}

/// What came of filing a game from the journal.
#[derive(Debug, PartialEq)]
pub(super) enum Filing {
    /// The game is filed, and the archive's copy has this checksum.
    Filed(u32),
    /// The archive has more of it: the journal was cut short by a crash, or a backup went further.
    Behind(Box<Version>),
    /// The game adds nothing to the game in this other slot.
    CoveredBy(u64),
    /// The journal has it only by a crash, or because another tab has it on the board.
    Deleted,
}

/// Every stored game of one start.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Versions(pub Vec<Version>);

impl Versions {
    pub fn is_superseded(&self, version: &Version) -> bool {
        self.0.iter().any(|other| other.supersedes(version))
    }

    /// Whether this very game is here, whenever it came.
    pub fn has(&self, version: &Version) -> bool {
        let is_it = |kept: &Version| {
            kept.summary.info.id == version.summary.info.id && kept.covers(version)
        };
        self.0.iter().any(is_it)
    }

    /// Takes in a version from elsewhere. Returns whether it added anything.
    pub fn merge(&mut self, mut version: Version) -> bool {
        if self.0.iter().any(|kept| kept.covers(&version)) {
            return false;
        }
        let covered: Vec<Version> = self.0.extract_if(.., |kept| version.covers(kept)).collect();
        // A version takes the slot of its earlier stage, so that addresses and open tabs still find it.
        let earlier = covered
            .iter()
            .find(|kept| kept.summary.info.id == version.summary.info.id);
        version.slot = earlier.map_or(version.slot, |earlier| earlier.slot);
        while self.0.iter().any(|kept| kept.slot == version.slot) {
            version.slot = version.slot.wrapping_add(u64::from(version.checksum()) + 1);
        }
        self.0.push(version);
        true
    }

    /// Takes in a game as it was played here, under its own slot. `parent` is the checksum of the
    /// copy that it was played on from: whatever that had and this lacks, the player undid.
    pub fn file(&mut self, version: Version, parent: Option<u32>) -> Filing {
        let slot = version.slot;
        let kept = self.0.extract_if(.., |kept| kept.slot == slot).next();
        // A journal that was full may hold the receipt for moves that it could not take.
        let is_parent = |kept: &Version| {
            parent == Some(kept.checksum())
                && version.summary.info.played_at >= kept.summary.info.played_at
        };
        let kept = match kept {
            Some(kept) if kept.text == version.text => {
                let filing = Filing::Filed(kept.checksum());
                self.0.push(kept);
                return filing;
            }
            Some(kept) if is_parent(&kept) => None,
            Some(kept) if kept.covers(&version) => {
                self.0.push(kept.clone());
                return Filing::Behind(kept.into());
            }
            kept => kept,
        };
        let filing = match self.0.iter().find(|other| other.covers(&version)) {
            Some(other) => Filing::CoveredBy(other.slot),
            None => {
                let checksum = version.checksum();
                self.0.retain(|other| !version.covers(other));
                self.0.push(version);
                Filing::Filed(checksum)
            }
        };
        if let Some(kept) = kept {
            self.merge(kept);
        }
        filing
    }

    /// Takes out a game, with the earlier versions that it counted for.
    pub fn remove(&mut self, slot: u64) -> Vec<Version> {
        let Some(game) = self.0.iter().find(|kept| kept.slot == slot).cloned() else {
            return Vec::new();
        };
        self.0.retain(|kept| kept.slot != slot);
        let earlier: Vec<_> = self
            .0
            .extract_if(.., |kept| game.supersedes(kept))
            .collect();
        [vec![game], earlier].concat()
    }
}
