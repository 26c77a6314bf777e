//! The games of one start, and how their versions add up.
//!
//! Backups bring a game back as it was before an undo, or as it went on elsewhere. A version is
//! dropped only if another has every one of its moves, so none is lost. Of those that stay, only
//! the latest counts. Both rules look at the versions alone, never at the order in which they came.

use std::cmp::Reverse;

use super::{SavedGame, Source, Summary, format};
use crate::record::envelope;

/// One stored game. Its moves are only replayed if it has to be compared with another.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Version {
    pub slot: u64,
    pub summary: Summary,
    /// In today's format, so that two copies of one version have the same text.
    text: String,
    /// As an earlier release stored it. It stays so until the game changes, for the tabs on that release.
    older_text: Option<String>,
}

/// Which of two versions came later, field by field. Help, undo and the answer to a win come after
/// a game's last move and change no time, so they break a tie. The text makes the order total.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Lateness<'a> {
    played_at: u64,
    has_had_help: bool,
    place: Reverse<usize>,
    win: u8,
    text: &'a str,
}

impl Version {
    pub fn new(game: SavedGame) -> Self {
        let game = game.settled();
        Self {
            slot: game.slot,
            summary: game.summary(),
            text: format::write_game(&game),
            older_text: None,
        }
    }

    pub fn read(slot: u64, text: String) -> Option<Self> {
        let head = format::read_head(&text).ok()?;
        let (text, older_text) = match head.upgraded(&text) {
            Some(upgraded) => (upgraded, Some(text)),
            None => (text, None),
        };
        Some(Self {
            slot,
            summary: head.summary,
            text,
            older_text,
        })
    }

    /// As it is stored, and as it stands in a backup.
    pub fn stored_text(&self) -> &str {
        self.older_text.as_ref().unwrap_or(&self.text)
    }

    pub fn game(&self) -> Option<SavedGame> {
        let game = format::read_game(&self.text).ok()?;
        Some(SavedGame {
            slot: self.slot,
            ..game
        })
    }

    pub fn checksum(&self) -> u32 {
        envelope::checksum(self.stored_text().as_bytes())
    }

    fn lateness(&self) -> Lateness<'_> {
        let Summary { info, outcome, .. } = &self.summary;
        Lateness {
            played_at: info.played_at,
            has_had_help: info.had_help == Some(true),
            place: Reverse(outcome.moves),
            win: info.win as u8,
            text: &self.text,
        }
    }

    /// Whether `other` adds nothing to this: it is the same game at an earlier stage, or a replay
    /// of one of the player's own.
    pub fn covers(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.summary, &other.summary);
        let is_own_replay = theirs.info.source == Source::Replay && ours.info.source.is_own();
        let is_further = if is_own_replay {
            ours.length >= theirs.length
        } else {
            ours.info.id == theirs.info.id
                && (ours.length, self.lateness()) >= (theirs.length, other.lateness())
        };
        is_further && (self.text == other.text || self.common_moves(other) == Some(theirs.length))
    }

    fn common_moves(&self, other: &Self) -> Option<usize> {
        let (ours, theirs) = (self.game()?.record, other.game()?.record);
        (ours.start() == theirs.start()).then(|| ours.common_moves(&theirs))
    }

    /// The first release gave a daily game the same id on every device. Two tries at it soon part,
    /// where an undo leaves most of the moves as they were.
    fn is_another_try(&self, other: &Self) -> bool {
        let Summary {
            info,
            start,
            length,
            ..
        } = &self.summary;
        let has_shared_id = matches!(info.source, Source::Daily(_)) && info.id == start.seed();
        let shorter = other.summary.length.min(*length);
        has_shared_id
            && self
                .common_moves(other)
                .is_some_and(|common| 2 * common < shorter)
    }

    /// Whether this counts in place of `other`. A move in place of an undone one is help, so two
    /// ranked versions that differ were played apart, and each is a game.
    /// A finished ranked game always counts.
    fn supersedes(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.summary, &other.summary);
        if ours.info.id == theirs.info.id {
            let is_final = theirs.info.is_ranked() && theirs.is_finished();
            return !ours.info.is_ranked()
                && !is_final
                && self.lateness() > other.lateness()
                && !self.is_another_try(other);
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
        is_copy && (ours.info.is_ranked(), ours.info.id) > (theirs.info.is_ranked(), theirs.info.id)
    }
}

/// What came of filing a game from the journal.
#[derive(Debug, PartialEq)]
pub(super) enum Filing {
    /// With the checksum of the archive's copy.
    Filed(u32),
    /// The archive has more of it: the journal was cut short by a crash, or a backup went further.
    Behind(Box<Version>),
    /// It is a replay of the game in this slot.
    ReplayOf(u64),
}

/// Every stored game of one start.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Versions(pub Vec<Version>);

impl Versions {
    pub fn is_superseded(&self, version: &Version) -> bool {
        self.0.iter().any(|other| other.supersedes(version))
    }

    /// Takes in a version from elsewhere. Returns whether it added anything.
    pub fn merge(&mut self, mut version: Version) -> bool {
        if self.0.iter().any(|kept| kept.covers(&version)) {
            return false;
        }
        let covered: Vec<Version> = self.0.extract_if(.., |kept| version.covers(kept)).collect();
        // It takes the place of its earlier stage, so that addresses and open tabs still find it.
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
        let is_replay = version.summary.info.source == Source::Replay;
        let mut others = self.0.iter().filter(|kept| kept.slot != version.slot);
        if is_replay && let Some(own) = others.find(|kept| kept.covers(&version)) {
            return Filing::ReplayOf(own.slot);
        }
        let checksum = version.checksum();
        let Some(kept) = self.0.iter_mut().find(|kept| kept.slot == version.slot) else {
            self.0.push(version);
            return Filing::Filed(checksum);
        };
        if kept.text == version.text {
            return Filing::Filed(kept.checksum());
        }
        // A journal that was full may hold the receipt for moves that it could not take.
        let is_as_late = version.summary.info.played_at >= kept.summary.info.played_at;
        let is_descendant = parent == Some(kept.checksum()) && is_as_late;
        if !is_descendant && (kept.covers(&version) || kept.supersedes(&version)) {
            let ahead = Box::new(kept.clone());
            self.merge(version);
            return Filing::Behind(ahead);
        }
        let replaced = std::mem::replace(kept, version);
        if !is_descendant {
            self.merge(replaced);
        }
        Filing::Filed(checksum)
    }

    /// Takes out a game, with the earlier versions that it counted for.
    pub fn remove(&mut self, slot: u64) -> Vec<Version> {
        let Some(game) = self.0.iter().find(|kept| kept.slot == slot).cloned() else {
            return Vec::new();
        };
        self.0
            .extract_if(.., |kept| kept.slot == slot || game.supersedes(kept))
            .collect()
    }
}
