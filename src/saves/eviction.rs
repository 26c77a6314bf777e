//! Making room when storage is full.

use super::{
    Shelf, Source, Summary, Trouble,
    entries::{PAGE_MOVES, head_key, page_key},
};

/// Freed beyond what is needed, so that the next moves fit too.
const SPARE_CHARACTERS: usize = 1024;

impl Shelf {
    pub(super) fn make_room(&mut self) {
        let needed = self.store.retry();
        if needed == 0 {
            self.is_stuck = false;
        } else if !self.is_stuck {
            self.drop_games(needed);
            self.is_stuck = self.store.retry() > 0;
            if self.is_stuck {
                self.note(Trouble::NotSaving);
            }
        }
    }

    /// Drops nothing unless that will help: a denied store refuses even a value it already holds.
    fn drop_games(&mut self, needed: usize) {
        let (mut doomed, mut games, mut freed) = (Vec::new(), 0, 0);
        for summary in self.droppable() {
            if freed >= needed + SPARE_CHARACTERS {
                break;
            }
            let (id, before) = (summary.notes.id, freed);
            for key in [head_key(id)]
                .into_iter()
                .chain((0..summary.length / PAGE_MOVES).map(|page| page_key(id, page)))
            {
                if let Some(text) = self.store.store.get(&key) {
                    freed += key.len() + text.len();
                    doomed.push((key, text));
                }
            }
            games += usize::from(freed > before);
        }
        if freed >= needed
            && doomed
                .first()
                .is_some_and(|(key, text)| self.store.store.set(key, text))
        {
            doomed.iter().for_each(|(key, _)| self.store.remove(key));
            self.note(Trouble::Dropped(games));
        }
    }

    /// Oldest first within each of: short abandoned games and imported replays, short
    /// finished games, long finished games.
    fn droppable(&mut self) -> Vec<Summary> {
        let (bests, summaries) = (self.profile().bests, self.summaries());
        let rank = |summary: &Summary| {
            if summary.notes.source == Source::Replay {
                return Some(0);
            }
            let is_finished = summary.board.is_dead();
            let is_best = summary
                .scores()
                .any(|(category, score)| score > 0 && score >= bests.get(category));
            let is_long = summary.notes.is_long(summary.length);
            let is_kept =
                is_best || (is_long && !is_finished) || self.holds(&head_key(summary.notes.id));
            (!is_kept).then_some(u8::from(is_finished) + u8::from(is_long))
        };
        let ranked: Vec<_> = summaries
            .iter()
            .rev()
            .map(|summary| (rank(summary), summary))
            .collect();
        (0..3)
            .flat_map(|wanted| ranked.iter().filter(move |game| game.0 == Some(wanted)))
            .map(|game| game.1.clone())
            .collect()
    }
}
