//! Files in and out, a part at a time, so that the page stays live however large they are.

use std::{fmt, ops::Range, rc::Rc};

use futures::future::LocalBoxFuture;

use super::{
    BackupError, Database, Reply, SavedGame, Settings, Storage, Trouble,
    backup::{self, Entry, Reader},
    format,
    versions::Version,
};
use crate::{
    record::{Contents, Error, MAX_FILE_BYTES, text},
    rounding::percent,
};

const BYTES_AT_ONCE: u64 = 128 << 10;
const GAMES_EXPORTED_AT_ONCE: usize = 500;

type ReadRange = dyn Fn(Range<u64>) -> LocalBoxFuture<'static, Option<Vec<u8>>>;

/// A file that the player has brought.
#[derive(Clone)]
pub(crate) struct Upload {
    pub name: String,
    pub size: u64,
    /// `None` if the browser cannot read it.
    pub read: Rc<ReadRange>,
}

impl Upload {
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Self {
        let bytes: Rc<[u8]> = bytes.into();
        Self {
            name: name.into(),
            size: bytes.len() as u64,
            read: Rc::new(move |range| {
                let part = bytes
                    .get(range.start as usize..range.end as usize)
                    .map(<[u8]>::to_vec);
                Box::pin(std::future::ready(part))
            }),
        }
    }

    async fn part(&self, start: u64, length: u64) -> Result<Vec<u8>, FileOutcome> {
        (self.read)(start..self.size.min(start + length))
            .await
            .ok_or(FileOutcome::Unreadable)
    }

    fn part_starts(&self) -> impl Iterator<Item = u64> + use<> {
        (0..self.size.div_ceil(BYTES_AT_ONCE)).map(|part| part * BYTES_AT_ONCE)
    }
}

impl PartialEq for Upload {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.read, &other.read)
    }
}

impl fmt::Debug for Upload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FileReport {
    pub name: String,
    pub outcome: FileOutcome,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FileOutcome {
    /// A backup that is now in the archive. Taking its settings is left to the reducer.
    Merged {
        games: usize,
        added: usize,
        settings: Option<Settings>,
    },
    /// A replay or a link, for the reducer to open.
    Read(Box<Contents>),
    Refused(Error),
    BadBackup(BackupError),
    /// The browser could not read it, or it is a folder.
    Unreadable,
    /// The database gave out, or a game was illegal, after this many of its games were kept.
    Stopped {
        kept: usize,
        games: usize,
        cause: Option<Error>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Transfer {
    Import,
    Export,
    /// Games from the first release, on their way to the archive.
    Upgrade,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Progress {
    pub transfer: Transfer,
    pub percent: u8,
}

impl Progress {
    pub(super) fn new(transfer: Transfer, done: u64, total: u64) -> Self {
        Self {
            transfer,
            percent: percent(done as f32 / total.max(1) as f32),
        }
    }
}

/// Adds up games until they are as much work as the page can do between two frames or so.
#[derive(Default)]
pub(super) struct WorkMeter(usize);

impl WorkMeter {
    /// In moves replayed. Storing a game costs about as much as replaying 200.
    const FULL: usize = 16_000;
    const GAME: usize = 200;

    pub fn add(&mut self, game: &SavedGame) {
        self.0 += Self::GAME + game.record.len();
    }

    pub fn is_full(&self) -> bool {
        self.0 >= Self::FULL
    }
}

impl<D: Database> Storage<D> {
    pub(super) async fn import(&self, files: Vec<Upload>) {
        self.sync().await;
        let mut reports = Vec::new();
        for file in files {
            let (Ok(outcome) | Err(outcome)) = self.import_file(&file).await;
            reports.push(FileReport {
                name: file.name,
                outcome,
            });
        }
        // The profile's copy is committed before the import is confirmed.
        self.sync().await;
        self.reply_with_profile();
        self.reply(Reply::Progress(None));
        self.reply(Reply::Imported(reports.into()));
        self.reply(Reply::HistoryChanged);
    }

    async fn import_file(&self, file: &Upload) -> Result<FileOutcome, FileOutcome> {
        if backup::is_backup(&file.part(0, BYTES_AT_ONCE).await?) {
            let games = self.check_backup(file).await?;
            self.merge_backup(file, games).await
        } else if file.size > MAX_FILE_BYTES as u64 {
            Err(FileOutcome::Refused(Error::TooLarge))
        } else {
            let contents = text::read(&file.part(0, file.size).await?, Contents::read);
            Ok(FileOutcome::Read(Box::new(
                contents.map_err(FileOutcome::Refused)?,
            )))
        }
    }

    /// Reads it all before any of it is taken in, so that a damaged file changes nothing.
    async fn check_backup(&self, file: &Upload) -> Result<usize, FileOutcome> {
        let mut reader = Reader::default();
        for start in file.part_starts() {
            reader
                .read(&file.part(start, BYTES_AT_ONCE).await?)
                .map_err(FileOutcome::BadBackup)?;
            self.show_progress(Transfer::Import, 0, 1).await;
        }
        reader.finish().map_err(FileOutcome::BadBackup)
    }

    async fn merge_backup(&self, file: &Upload, games: usize) -> Result<FileOutcome, FileOutcome> {
        let (mut reader, mut settings) = (Reader::default(), None);
        let (mut batch, mut work) = (Vec::new(), WorkMeter::default());
        let (mut kept, mut added) = (0, 0);
        for start in file.part_starts() {
            let part = file.part(start, BYTES_AT_ONCE).await?;
            let mut notes = Vec::new();
            for entry in reader.read(&part).map_err(FileOutcome::BadBackup)? {
                let stopped = |cause| FileOutcome::Stopped { kept, games, cause };
                match entry {
                    Entry::Settings(theirs) => settings = Some(theirs),
                    Entry::Days(days) => self.journal().save_days(&days),
                    Entry::Best(category, score) => self.journal().save_best(category, score),
                    Entry::Unread(key, value) => self.journal().keep_unread(&key, value),
                    Entry::Note(note) => notes.push(note),
                    Entry::Game(text) => {
                        let game =
                            format::read_game(&text).map_err(|cause| stopped(Some(cause)))?;
                        work.add(&game);
                        batch.push(Version::new(game));
                    }
                }
                let count = batch.len();
                if count > 0 && (work.is_full() || kept + count == games) {
                    added += self
                        .merge(std::mem::take(&mut batch))
                        .await
                        .or(Err(stopped(None)))?;
                    kept += count;
                    work = WorkMeter::default();
                    self.show_progress(Transfer::Import, kept as u64, games as u64)
                        .await;
                }
            }
            if !notes.is_empty() && self.add_notes(&notes).await.is_err() {
                self.reply(Reply::Troubled(Trouble::NotesNotSaved));
            }
        }
        Ok(FileOutcome::Merged {
            games,
            added,
            settings,
        })
    }

    pub(super) async fn export(&self) {
        let is_synced = self.sync().await;
        let mut parts = vec![backup::write_beginning(&self.journal().profile())];
        let total = self.archive().await.count().await;
        let (mut last_key, mut done) = (None, 0);
        let has_every_game = loop {
            let archive = self.archive().await;
            let mut games = archive
                .games_after(last_key.as_deref(), GAMES_EXPORTED_AT_ONCE)
                .await;
            parts.push(
                games
                    .iter()
                    .map(|(key, text)| backup::write_game(key, text))
                    .collect(),
            );
            done += games.len() as u64;
            if games.len() < GAMES_EXPORTED_AT_ONCE {
                break !archive.has_failed();
            }
            last_key = games.pop().map(|(key, _)| key);
            drop(archive);
            self.show_progress(Transfer::Export, done, total).await;
        };
        let archive = self.archive().await;
        parts.extend(
            archive
                .note_texts()
                .await
                .into_iter()
                .map(backup::write_note),
        );
        let is_complete = has_every_game && !archive.has_failed();
        drop(archive);
        if !is_synced || !is_complete {
            parts.extend(self.journal_games().await);
        }
        parts.extend(
            self.journal()
                .unread()
                .into_iter()
                .map(backup::write_unread),
        );
        parts.push(backup::write_end());
        self.note_backup(total);
        self.reply(Reply::Progress(None));
        self.reply(Reply::Exported {
            parts: parts.into_iter().map(String::into_bytes).collect(),
            is_complete,
        });
    }

    /// The journal's games as entries of a backup, for when the archive lacks them.
    async fn journal_games(&self) -> Vec<String> {
        let (mut entries, mut work) = (Vec::new(), WorkMeter::default());
        let slots = self.journal().slots();
        for slot in slots {
            let game = self.journal().load(slot);
            let Some(game) = game.filter(|game| !game.is_untouched()) else {
                continue;
            };
            work.add(&game);
            entries.push(backup::write_game(
                &game.key().to_string(),
                &Version::new(game).text,
            ));
            if work.is_full() {
                work = WorkMeter::default();
                self.database.pause().await;
            }
        }
        entries
    }

    async fn show_progress(&self, transfer: Transfer, done: u64, total: u64) {
        self.reply(Reply::Progress(Some(Progress::new(transfer, done, total))));
        self.database.pause().await;
    }
}
