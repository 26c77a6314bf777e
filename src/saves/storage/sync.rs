//! Moving games from the journal to the archive.
//!
//! The first release kept every game in what is now the journal, so its migration is this same
//! step, only longer. A game leaves the journal once its copy is committed, and only if nothing
//! has changed it since, so the step can be cut off and repeated at any point.

use std::collections::BTreeMap;

use game2048_rules::{record::Record, sorting::sort_by_rank};

use super::{Storage, StorageEvent};
use crate::saves::{
    Bests, DatabaseFault, GameKey, JournalReply, SavedGame, Source, Summary, Trouble,
    archive::Archive,
    deletion::Deletion,
    format,
    transfer::{Transfer, TransferProgress, WorkMeter},
    versions::{Filing, Version, Versions},
};

/// The latest games stay in the journal, since other tabs may have them in play.
const GAMES_KEPT: usize = 4;
/// Heads that are read between two pauses.
const HEADS_AT_ONCE: usize = 500;
/// Marks that the browser has been asked to keep the storage for good.
const PERSISTENCE_ASKED: &str = "2048.persistence-asked";
const GAMES_WORTH_KEEPING: u64 = 3;

/// A game in the journal that the archive may lack.
struct Pending {
    slot: u64,
    stays: bool,
}

/// A pending game, as it was when it was read.
struct Snapshot {
    key: GameKey,
    stays: bool,
    head: u32,
    parent: Option<u32>,
    game: SavedGame,
}

/// A game that the archive is known to have as this tab last saw it.
pub(super) struct Filed {
    slot: u64,
    /// The checksums of the journal's head and of the archive's.
    head: u32,
    archived: u32,
    record: Record,
}

/// How many games from elsewhere added something, and how many had been deleted here.
#[derive(Default)]
pub(super) struct Merged {
    pub added: usize,
    pub deleted: usize,
}

impl Storage {
    /// Returns whether the archive now has everything.
    pub async fn sync(&self) -> bool {
        let _alone = self.syncing.lock().await;
        let is_synced = self.file_journal().await.is_ok();
        if is_synced && !self.is_upgraded.get() {
            self.is_upgraded.set(self.upgrade().await.is_ok());
        }
        self.saver.report_change(
            &self.is_archive_failing,
            !is_synced,
            Trouble::ArchiveFailing,
        );
        is_synced
    }

    /// The archive, to be read, with every game in it even if the database would not take them.
    pub(super) async fn view(&self) -> Archive {
        let mut unfiled = Vec::new();
        if !self.sync().await {
            let mut pending = self.pending().await;
            while !pending.is_empty() {
                unfiled.extend(self.next_batch(&mut pending));
                self.database.pause().await;
            }
        }
        let mut archive = self.archive().await;
        self.file(&mut archive, &unfiled).await;
        archive
    }

    /// Begins a visit that opened on `first`. If the tab's own game, or else the last one played, has
    /// left the journal by a crash or another tab's doing, it is taken back.
    pub async fn recover(&self, first: &SavedGame, of_tab: Option<GameKey>) {
        let archive = self.archive().await;
        if let Some(last) = of_tab.or(archive.profile().await.and_then(|copy| copy.in_play))
            && !self.journal().has(last.slot)
            && let Some(version) = archive.version(last).await
            && self.journal().in_play() == Some(first)
            && self.journal().allows(version.summary.category())
        {
            self.follow(&version);
        }
        let deletions = archive.deletions_among(&[first.key().start]).await;
        drop(archive);
        let is_deleted = deletions
            .iter()
            .any(|deletion| deletion.covers(&first.summary(), &first.lineage));
        if is_deleted && self.journal().in_play() == Some(first) {
            self.saver.reply(JournalReply::Deleted);
        }
        self.expire_deletions().await;
        self.sync().await;
    }

    /// Takes games from elsewhere into the archive. One that was deleted here stays among the deleted,
    /// where it can be restored again.
    pub(super) async fn merge(&self, mut versions: Vec<Version>) -> Result<Merged, DatabaseFault> {
        let start_of = |version: &Version| GameKey::new(&version.summary.start, 0).start;
        let starts: Vec<u32> = versions.iter().map(start_of).collect();
        self.take_bests(versions.iter().map(|version| &version.summary));
        let (mut archive, mut merged) = (self.archive().await, Merged::default());
        let now = self.host.now();
        for mut deletion in archive.deletions_among(&starts).await {
            let deleted: Vec<_> = versions
                .extract_if(.., |version| {
                    deletion.covers(&version.summary, &version.lineage)
                })
                .collect();
            merged.deleted += deleted.len();
            if let Some(version) = deleted
                .last()
                .filter(|_| deletion.restorable(now).is_none())
            {
                deletion.remains = Deletion::new(version, &[], now).remains;
                archive.set_deletion(&deletion);
            }
        }
        archive
            .edit(&starts, |groups| {
                for version in versions {
                    merged.added +=
                        usize::from(groups.entry(start_of(&version)).or_default().merge(version));
                }
            })
            .await;
        archive.commit().await.map(|()| merged)
    }

    /// Raises the bests by games that were not played here and now.
    pub(in crate::saves) fn take_bests<'a>(&self, games: impl Iterator<Item = &'a Summary>) {
        let mut bests = Bests::default();
        for game in games {
            bests.raise(game.category(), game.best());
        }
        let mut has_risen = false;
        for (category, best) in bests.iter() {
            has_risen |= self.journal().save_best(category, best);
        }
        if has_risen {
            self.saver.reply_with_profile();
        }
    }

    async fn file_journal(&self) -> Result<(), DatabaseFault> {
        let mut pending = self.pending().await;
        let total = pending.len();
        let mut is_long = false;
        let outcome = loop {
            let batch = self.next_batch(&mut pending);
            let outcome = self.file_batch(batch).await;
            if outcome.is_err() || pending.is_empty() {
                break outcome;
            }
            is_long |= total > GAMES_KEPT + 1;
            if is_long {
                let done = total - pending.len();
                self.tell(StorageEvent::Progress(Some(TransferProgress::new(
                    Transfer::Upgrade,
                    done as u64,
                    total as u64,
                ))));
            }
            self.database.pause().await;
        };
        if is_long {
            self.tell(StorageEvent::Progress(None));
        }
        outcome
    }

    /// The journal's games that the archive may lack, in reverse order of filing, with the game in play at the end.
    async fn pending(&self) -> Vec<Pending> {
        let slots = self.journal().slots();
        let mut games = Vec::new();
        for (index, slots) in slots.chunks(HEADS_AT_ONCE).enumerate() {
            if index > 0 {
                self.database.pause().await;
            }
            let mut journal = self.journal();
            games.extend(
                slots
                    .iter()
                    .filter_map(|&slot| Some((slot, journal.summary(slot)?.info))),
            );
        }
        let mut journal = self.journal();
        let waiting = journal.waiting_slots();
        // Replays are filed last, so that each finds the game that it may be a replay of.
        sort_by_rank(&mut games, |(slot, info)| {
            let group = 2 * u64::from(!journal.is_in_play(*slot))
                + u64::from(info.source == Source::Replay);
            (group, u64::MAX - info.played_at)
        });
        let mut pending = Vec::new();
        for (place, (slot, info)) in games.into_iter().enumerate().rev() {
            let stays =
                (place < GAMES_KEPT || waiting.contains(&slot)) && info.source != Source::Replay;
            let now = (slot, journal.head_checksum(slot));
            let is_filed = self
                .filed
                .borrow()
                .iter()
                .any(|filed| (filed.slot, Some(filed.head)) == now);
            // The game in play is always compared, since the archive may be ahead of it.
            if !stays || !is_filed || journal.is_in_play(slot) {
                pending.push(Pending { slot, stays });
            }
        }
        pending
    }

    /// Takes as many games off the end as can be replayed without holding the page.
    fn next_batch(&self, pending: &mut Vec<Pending>) -> Vec<Snapshot> {
        let mut journal = self.journal();
        let (mut batch, mut work) = (Vec::new(), WorkMeter::default());
        while !work.is_full()
            && let Some(Pending { slot, stays }) = pending.pop()
        {
            let (Some(game), Some(head)) = (journal.load(slot), journal.head_checksum(slot)) else {
                continue;
            };
            work.add(&game);
            if !game.is_untouched() {
                let parent = journal.receipt(slot);
                batch.push(Snapshot {
                    key: game.key(),
                    stays,
                    head,
                    parent,
                    game: game.settled(),
                });
            } else if !stays {
                journal.remove(slot);
            }
        }
        batch
    }

    async fn file_batch(&self, batch: Vec<Snapshot>) -> Result<(), DatabaseFault> {
        let summaries: Vec<_> = batch
            .iter()
            .map(|snapshot| snapshot.game.summary())
            .collect();
        self.take_bests(summaries.iter());
        let mut archive = self.archive().await;
        let filings = self.file(&mut archive, &batch).await;
        self.copy_profile(&mut archive).await;
        let games = archive.count().await;
        archive.commit().await?;
        for (snapshot, filing) in batch.iter().zip(filings) {
            self.acknowledge(snapshot, filing);
        }
        self.consider_persistence(games);
        Ok(())
    }

    async fn file(&self, archive: &mut Archive, games: &[Snapshot]) -> Vec<Filing> {
        let mut filings = Vec::new();
        for snapshot in games {
            filings.push(self.file_next_moves(archive, snapshot).await);
        }
        let rest = || {
            games
                .iter()
                .zip(&filings)
                .filter(|(_, filing)| filing.is_none())
        };
        let starts: Vec<u32> = rest().map(|(snapshot, _)| snapshot.key.start).collect();
        let deletions = archive.deletions_among(&starts).await;
        let file_rest = |groups: &mut BTreeMap<u32, Versions>| {
            for (
                Snapshot {
                    key, parent, game, ..
                },
                filing,
            ) in games.iter().zip(&mut filings)
            {
                if deletions
                    .iter()
                    .any(|deletion| deletion.covers(&game.summary(), &game.lineage))
                {
                    filing.get_or_insert(Filing::Deleted);
                }
                let file = || {
                    groups
                        .entry(key.start)
                        .or_default()
                        .file(Version::new(game.clone()), *parent)
                };
                filing.get_or_insert_with(file);
            }
        };
        archive.edit(&starts, file_rest).await;
        filings.into_iter().flatten().collect()
    }

    /// The usual case in play, which takes no longer in a long game than in a short one.
    async fn file_next_moves(&self, archive: &mut Archive, snapshot: &Snapshot) -> Option<Filing> {
        let is_parent = |filed: &&Filed| {
            (filed.slot, Some(filed.archived)) == (snapshot.key.slot, snapshot.parent)
        };
        let before = self.filed.borrow().iter().find(is_parent)?.record.clone();
        let checksum = archive
            .file_next_moves(&snapshot.game, &before, snapshot.parent?)
            .await?;
        Some(Filing::Filed(checksum))
    }

    async fn copy_profile(&self, archive: &mut Archive) {
        let stored = archive.profile().await;
        let mut copy = self.journal().profile_copy();
        if let Some(stored) = stored.as_ref().filter(|&stored| *stored != copy) {
            self.journal().restore_profile(stored);
            let before = std::mem::replace(&mut copy, self.journal().profile_copy());
            if before != copy {
                self.saver.reply_with_profile();
            }
        }
        if stored.as_ref() != Some(&copy) {
            archive.set_profile(&copy);
        }
    }

    /// Brings the journal into line with what the archive has committed.
    fn acknowledge(&self, snapshot: &Snapshot, filing: Filing) {
        let Snapshot { key, head, .. } = *snapshot;
        let is_unchanged = self.journal().head_checksum(key.slot) == Some(head);
        let is_in_play = self.journal().is_in_play(key.slot);
        match filing {
            Filing::CoveredBy(slot) if snapshot.game.info.source == Source::Replay => {
                self.journal().remove(key.slot);
                self.tell(StorageEvent::ReplayOf {
                    replay: key,
                    game: GameKey { slot, ..key },
                });
            }
            Filing::Behind(version) if is_unchanged && is_in_play => self.follow(&version),
            Filing::Behind(_) | Filing::CoveredBy(_) | Filing::Deleted => {
                if is_unchanged && !is_in_play {
                    self.journal().remove(key.slot);
                }
            }
            Filing::Filed(_) if is_unchanged && !is_in_play && !snapshot.stays => {
                self.journal().remove(key.slot)
            }
            Filing::Filed(archived) => {
                self.journal().save_receipt(key.slot, archived);
                let mut filed = self.filed.borrow_mut();
                filed.retain(|filed| filed.slot != key.slot && self.journal().has(filed.slot));
                filed.push(Filed {
                    slot: key.slot,
                    head,
                    archived,
                    record: snapshot.game.record.clone(),
                });
            }
        }
    }

    pub(super) fn follow(&self, version: &Version) {
        if let Some(game) = self.take_up(version) {
            self.saver.reply(JournalReply::Followed(game.into()));
        }
    }

    /// Some browsers put the question to the player, so it is only asked once.
    fn consider_persistence(&self, games: u64) {
        let mut journal = self.journal();
        let is_substantial = |game: &SavedGame| game.is_long() || game.position.is_over();
        let is_worth_keeping =
            games >= GAMES_WORTH_KEEPING || journal.in_play().is_some_and(is_substantial);
        if is_worth_keeping && journal.store.get(PERSISTENCE_ASKED).is_none() {
            journal
                .store
                .set(PERSISTENCE_ASKED, format::MARK.write(&()));
            drop(journal);
            self.tell(StorageEvent::WorthKeeping);
        }
    }
}
