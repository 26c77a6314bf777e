//! A game is kept as a head and pages, so that filing its next moves leaves the rest alone.

use game2048_rules::record::Record;

use super::{Archive, Change, GAMES, Row};
use crate::saves::{
    GameKey, SavedGame,
    database::{Writes, with_prefix},
    format::{self, PAGE_BREAK, PAGE_MOVES},
    versions::{self, Versions},
};

const PAGES: &str = "page/";

fn page_key(game: GameKey, page: usize) -> String {
    format!("{PAGES}{game}/{page:04}")
}

fn entries(start: u32, versions: &Versions) -> Writes {
    let mut entries = Writes::new();
    for version in &versions.0 {
        let key = GameKey {
            start,
            slot: version.slot,
        };
        let (head, pages) = format::parts(&version.text);
        entries.insert(format!("{GAMES}{key}"), Some(head.into()));
        entries.extend(
            pages
                .enumerate()
                .map(|(page, text)| (page_key(key, page), Some(text.into()))),
        );
    }
    entries
}

impl Archive {
    /// The whole text of the game whose head is under this key.
    pub(super) async fn with_pages(&self, key: &str, mut text: String) -> String {
        if format::read_head(&text).is_ok_and(|head| head.pages > 0) {
            let prefix = format!("{}/", key.replacen(GAMES, PAGES, 1));
            for (_, page) in self.0.scan(with_prefix(&prefix), usize::MAX).await {
                text.extend([PAGE_BREAK, &page]);
            }
        }
        text
    }

    /// Writes only the heads and pages that differ.
    pub(super) fn store(&mut self, start: u32, before: &Versions, after: &Versions) {
        let mut stale = entries(start, before);
        for (key, text) in entries(start, after) {
            if stale.remove(&key).as_ref() != Some(&text) {
                self.0.set(key, text);
            }
        }
        stale.into_keys().for_each(|key| self.0.set(key, None));
    }

    /// Files a game whose only copy here has the checksum `parent` and the moves of `before`, without
    /// reading its pages. Returns the new checksum, or `None` if the archive has anything else.
    pub async fn file_next_moves(
        &mut self,
        game: &SavedGame,
        before: &Record,
        parent: u32,
    ) -> Option<u32> {
        let key = game.key();
        let heads = self.heads(key.start).await;
        let mut copies = heads.iter().filter_map(|(name, text)| {
            let head = format::read_head(text).ok()?;
            (head.summary.info.id == game.info.id).then_some((name, text, head))
        });
        let (name, text, kept) = copies.next()?;
        let is_parent = *name == format!("{GAMES}{key}") && versions::checksum(text) == parent;
        let is_paged = kept.pages == before.len() / PAGE_MOVES;
        if !is_parent || !is_paged || copies.next().is_some() {
            return None;
        }
        if kept.summary == game.summary() && *before == game.record {
            return Some(parent);
        }
        let (head, pages) = (
            format::write_head_with_terms(game),
            game.record.len() / PAGE_MOVES,
        );
        for page in before.common_moves(&game.record) / PAGE_MOVES..pages.max(kept.pages) {
            let text = (page < pages).then(|| format::write_page(&game.record, page));
            self.0.set(page_key(key, page), text);
        }
        self.0.set(name.clone(), Some(head.clone()));
        self.unlist(&Row {
            key,
            summary: kept.summary,
        })
        .await;
        self.list_game(
            &Row {
                key,
                summary: game.summary(),
            },
            Change::Add,
        )
        .await;
        Some(versions::checksum(&head))
    }
}
