//! Looks through the whole history, a part at a time, so that the page stays live.

use game2048_rules::{engine::Size, sorting::sort_by_rank};
use strum::VariantArray;

use super::{ROWS_AT_ONCE, Storage};
use crate::saves::{GameKey, Listing, Notebook, Row, Shelf, Source};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Search {
    pub filter: Filter,
    pub order: Order,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, VariantArray)]
pub(crate) enum Filter {
    #[default]
    All,
    Starred,
    Unhelped,
    Daily,
    Unfinished,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, VariantArray)]
pub(crate) enum Order {
    #[default]
    Latest,
    Score,
    Accuracy,
}

impl Filter {
    fn admits(self, Row { summary, .. }: &Row, notebook: &Notebook) -> bool {
        match self {
            Self::All => true,
            Self::Starred => notebook.is_starred(summary.info.id),
            Self::Unhelped => summary.is_unhelped(),
            Self::Daily => matches!(summary.info.source, Source::Daily(_)),
            Self::Unfinished => !summary.is_finished(),
        }
    }
}

impl Order {
    /// The highest comes first.
    fn rank(self, row: &Row, notebook: &Notebook, now: u64) -> Option<u64> {
        match self {
            Self::Latest => (!row.is_in_future(now)).then_some(row.summary.info.played_at),
            Self::Score => Some(row.summary.outcome.score),
            Self::Accuracy => notebook.digest(row).map(|digest| digest.accuracy.into()),
        }
    }
}

impl Storage {
    pub async fn search(&self, Search { filter, order }: Search, count: usize) -> Listing {
        let notebook = self.notebook().await;
        let (mut rows, now) = (Vec::new(), self.host.now());
        self.visit_rows(&mut |part| {
            rows.extend(part.into_iter().filter(|row| filter.admits(row, &notebook)));
            // The highest rank comes first, and a row with none last.
            sort_by_rank(&mut rows, |row| {
                order
                    .rank(row, &notebook, now)
                    .map_or((1, 0), |rank| (0, u64::MAX - rank))
            });
            rows.truncate(count + 1);
            order != Order::Latest || rows.get(count).is_none_or(|row| row.is_in_future(now))
        })
        .await;
        let has_more = rows.len() > count;
        rows.truncate(count);
        Listing {
            rows,
            has_more,
            ..self.list(0, Shelf::Games).await
        }
    }

    /// Whether no other game of the player's on a board of this size has made the tile.
    pub async fn is_first_tile(&self, game: GameKey, size: Size, tile: u8) -> bool {
        let has_made_it = |Row { key, summary }: &Row| {
            *key != game
                && summary.start.size() == size
                && summary.standing().is_scored()
                && summary.outcome.top >= tile
        };
        let mut is_first = true;
        self.visit_rows(&mut |part| {
            is_first = !part.iter().any(has_made_it);
            is_first
        })
        .await;
        is_first && !self.is_archive_failing.get()
    }

    /// Visits the rows from the latest game back, for as long as `visit` returns true.
    pub(super) async fn visit_rows(&self, visit: &mut dyn FnMut(Vec<Row>) -> bool) {
        let mut after = None;
        loop {
            let (rows, last) = self
                .view()
                .await
                .rows_after(after.as_deref(), ROWS_AT_ONCE)
                .await;
            if !visit(rows) || last.is_none() {
                return;
            }
            after = last;
            self.database.pause().await;
        }
    }
}
