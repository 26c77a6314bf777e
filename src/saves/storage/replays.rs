//! Replays on their way in: long ones, and those that turn out to be the player's own games.

use game2048_rules::record::{Contents, Error, Record, Runs, packing, text};

use super::Storage;
use crate::saves::{DatabaseFault, Row, SavedGame, Transfer, versions::Version};

/// A text of more bytes than this is not read in one go, as it can hold 100,000 moves.
pub(crate) const LONG_TEXT: usize = 32 << 10;

impl Storage {
    pub(super) async fn read_file(&self, file: Vec<u8>) -> Result<Contents, Error> {
        let mut aside = None;
        if file.len() > LONG_TEXT {
            self.show_progress(Transfer::Import, 0, 1).await;
            aside = self
                .host
                .read_aside(file.clone())
                .await
                .transpose()?
                .flatten();
        }
        let contents = match aside {
            Some(replay) => self.play_through(replay).await?,
            None => text::read(&file, Contents::read)?,
        };
        Ok(match contents {
            Contents::Replay(record, playing_ms) if record.listed() > 0 => Contents::Replay(
                self.own_game_with(&record).await.unwrap_or(record),
                playing_ms,
            ),
            contents => contents,
        })
    }

    async fn play_through(
        &self,
        Runs {
            start,
            runs,
            playing_ms,
        }: Runs,
    ) -> Result<Contents, Error> {
        let mut record = Record::new(start);
        for (run, done) in runs.iter().zip(1..) {
            packing::unpack(run, &mut record)?;
            self.show_progress(Transfer::Import, done, runs.len() as u64)
                .await;
        }
        Ok(Contents::Replay(record, playing_ms))
    }

    /// A 2048verse file has no seed, so the player's own game is known only by its tiles and moves.
    async fn own_game_with(&self, replay: &Record) -> Option<Record> {
        let first_board = *replay.game_at(0).board();
        let mut candidates = Vec::new();
        let may_be_it = |Row { summary, .. }: &Row| {
            summary.info.source.is_own()
                && summary.length >= replay.len()
                && *summary.start.game().board() == first_board
        };
        self.visit_rows(&mut |rows| {
            candidates.extend(rows.into_iter().filter(may_be_it));
            true
        })
        .await;
        for row in candidates {
            if let Ok(game) = self.game(row.key).await
                && game.record.common_moves(replay) == replay.len()
            {
                let mut record = game.record.clone();
                record.truncate(replay.len());
                return Some(record);
            }
        }
        None
    }

    /// Straight into the archive, for a replay that is too long to go by way of the journal.
    pub async fn keep_long_replay(&self, game: &SavedGame) -> Result<(), DatabaseFault> {
        self.database.pause().await;
        let version = Version::new(game.clone());
        self.database.pause().await;
        self.merge(vec![version]).await.map(drop)
    }
}
