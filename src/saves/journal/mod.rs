//! The games in play, in a store that answers at once. A move is safe as soon as it is made, and
//! the game is there for the first paint.
//!
//! A game is a head, which holds its summary and latest moves, and its terms and pages of earlier
//! moves, which are written once.
//! So saving a move costs the same however long the game. There is no index,
//! which two tabs could overwrite or one fault could take with it. Nothing that cannot be read is
//! ever overwritten.
//!
//! | Key | Payload |
//! |---|---|
//! | `2048.game.{slot}.` | A game's head: its `Summary` (in `src/saves/summary.rs`), its lineage, an empty place for its terms, then the moves after its last full page |
//! | `2048.game.{slot}.{n}` | Page `n`: a run of 1,024 moves |
//! | `2048.game.{slot}.terms` | Its rival or its goal, if it has one |
//! | `2048.receipt.{slot}` | The checksum of the archive's copy, from when the two last agreed |
//! | `2048.bests.{size}.{odds}` | The size and odds, the best, and the best with no help. `2048.best.…` is version 1, and is still read. |
//! | `2048.current`, `2048.days` | The last game's slot, and the daily games tried as days since 1970 |
//! | `2048.current.{size}.{odds}.seed-{seed}.no-aids` | The last game's slot on a host's page. The key has only the parts that the host has set. |
//! | `2048.settings.2` | The settings. `2048.settings` is version 1, and is read until this has been written. |
//! | `2048.attempts` | For each chosen seed that has been played, the checksum of its start and the number of its last attempt |
//! | `2048.solving` | Where Solve my board was left: a `Solving` (in `src/saves/solving.rs`). Version 1 had only the position. |
//! | `2048.backed-up` | The number of games at the last backup, or the last offer of one |
//! | `2048.adopted`, `2048.persistence-asked`, `2048.local-days` | Nothing. They mark that the original game's save has been taken over, that the browser has been asked to keep the storage, and that the days go by the local calendar. |
//! | `2048.aside.{checksum}.{key}` | Not an envelope: a value that could not be read, unchanged |
//! | `2048.theme`, `2048.language` | Not envelopes: the theme's name and the language's tag, for the first paint |
//!
//! `sessionStorage` holds the key of each tab's own game under `2048.game`.
//!
//! A release leaves a newer game's head where it is, and moves any other newer value aside before it writes that key.

mod unread;

use game2048_rules::record::{Error, Record, envelope, packing};

use super::{
    Category, GameKey, SavedGame, Store, Summary, Trouble,
    format::{self, Head, PAGE_MOVES},
    store::Buffered,
};

const CURRENT: &str = "2048.current";
const GAMES: &str = "2048.game.";
const RECEIPTS: &str = "2048.receipt.";

/// Tabs hear of each other's writes well within this time.
const CROSSING_MS: u64 = 3_000;

fn fixed_key(board: Category) -> String {
    format!("{CURRENT}.{}.{}", board.size, board.odds)
}

/// The closing dot keeps one game's key from being the start of another's.
fn head_key(slot: u64) -> String {
    format!("{GAMES}{slot}.")
}

fn page_key(slot: u64, page: usize) -> String {
    format!("{GAMES}{slot}.{page}")
}

fn terms_key(slot: u64) -> String {
    format!("{GAMES}{slot}.terms")
}

/// This tab's game, as the tab last read or wrote it.
struct InPlay {
    game: SavedGame,
    head: String,
    was_written_here: bool,
}

pub(crate) struct Journal {
    pub(super) store: Buffered,
    in_play: Option<InPlay>,
    /// The only board that a host allows.
    fixed: Option<Category>,
    /// The page takes up no game but the last one that it began.
    is_apart: bool,
    /// The key that holds the slot of this page's last game.
    current: String,
    troubles: Vec<Trouble>,
    /// Keys whose values could not be read. Meeting one again is not news.
    rejected: Vec<String>,
}

impl Journal {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self {
            store: Buffered::new(store),
            in_play: None,
            fixed: None,
            is_apart: false,
            current: CURRENT.into(),
            troubles: Vec::new(),
            rejected: Vec::new(),
        }
    }

    /// Opens the game in play: this tab's own if it has one, or else the last one played anywhere.
    pub fn open_current(&mut self, of_tab: Option<u64>) -> Option<SavedGame> {
        let last = self.slot_under(CURRENT);
        let slot = of_tab.filter(|&slot| self.has(slot)).or(last)?;
        self.take_up(slot)
    }

    /// Opens the game in play on a board that a host has fixed. Such a board has a last game of its own,
    /// so that the player's is left waiting.
    pub fn open_fixed(&mut self, board: Category) -> Option<SavedGame> {
        (self.fixed, self.current) = (Some(board), fixed_key(board));
        let lasts = [&fixed_key(board), CURRENT].map(|key| self.slot_under(key));
        let slot = lasts.into_iter().flatten().find(|&slot| {
            self.has(slot) && self.load(slot).is_some_and(|game| game.category() == board)
        })?;
        self.take_up(slot)
    }

    /// Opens the last game that a page with these terms began. No other page has it as its game in play.
    pub fn open_apart(
        &mut self,
        board: Option<Category>,
        seed: Option<u64>,
        bars_aids: bool,
    ) -> Option<SavedGame> {
        let board = board.map_or(CURRENT.into(), fixed_key);
        let seed = seed.map_or(String::new(), |seed| format!(".seed-{seed}"));
        self.current = format!("{board}{seed}{}", if bars_aids { ".no-aids" } else { "" });
        self.is_apart = true;
        let slot = self
            .slot_under(&self.current.clone())
            .filter(|&slot| self.has(slot))?;
        self.take_up(slot)
    }

    /// Whether the page may take up a game on this board that it was not playing.
    pub(super) fn allows(&self, category: Category) -> bool {
        !self.is_apart && self.fixed.is_none_or(|fixed| fixed == category)
    }

    /// The games that some page opens on: the player's own, and any that is unfinished on a host's page.
    pub(super) fn waiting_slots(&mut self) -> Vec<u64> {
        let keys = self.store.keys(CURRENT);
        let waiting = |key: &String| {
            let slot = self.slot_under(key)?;
            (key == CURRENT || !self.summary(slot)?.is_finished()).then_some(slot)
        };
        keys.iter().filter_map(waiting).collect()
    }

    fn slot_under(&mut self, key: &str) -> Option<u64> {
        self.read(key, |text| format::NUMBER.read(text))
    }

    pub(super) fn in_play(&self) -> Option<&SavedGame> {
        self.in_play.as_ref().map(|in_play| &in_play.game)
    }

    pub(super) fn is_in_play(&self, slot: u64) -> bool {
        self.in_play().is_some_and(|game| game.slot == slot)
    }

    /// Opens a game to play on.
    pub(super) fn take_up(&mut self, slot: u64) -> Option<SavedGame> {
        let game = self.load(slot)?;
        self.release_unless(slot);
        let head = self.store.get(&head_key(slot))?;
        self.in_play = Some(InPlay {
            game: game.clone(),
            head,
            was_written_here: false,
        });
        Some(game)
    }

    pub(super) fn reopen(&mut self, key: GameKey) -> Option<SavedGame> {
        self.load(key.slot).filter(|game| game.key() == key)?;
        self.take_up(key.slot)
    }

    /// The slot of the game in play, if another tab has changed it.
    pub(super) fn outdated(&self) -> Option<u64> {
        let InPlay { game, head, .. } = self.in_play.as_ref()?;
        let stored = self.store.get(&head_key(game.slot))?;
        (stored != *head).then_some(game.slot)
    }

    /// Whether another tab wrote over a move that this one has only just made. Tabs hear of each
    /// other's writes a moment late, so the check in `save` cannot catch every case.
    pub(super) fn was_overwritten(&mut self, now: u64) -> bool {
        let Some(InPlay {
            game,
            was_written_here: true,
            ..
        }) = &self.in_play
        else {
            return false;
        };
        if now.abs_diff(game.info.played_at) > CROSSING_MS {
            return false;
        }
        let ours = game.played();
        let theirs = self.outdated().and_then(|slot| self.load(slot));
        theirs.is_some_and(|theirs| theirs.record.common_moves(&ours) < ours.len())
    }

    /// Saves the game in play. If another tab got there first, this one's moves to `spare_slot`.
    pub(super) fn save(&mut self, game: &SavedGame, spare_slot: u64) {
        let mut game = game.clone();
        self.release_unless(game.slot);
        let stored = self.store.get(&head_key(game.slot));
        let before = self
            .in_play
            .take()
            .filter(|in_play| Some(&in_play.head) == stored.as_ref());
        let is_another_tabs = stored.is_some() && before.is_none();
        if is_another_tabs {
            self.report(Trouble::Forked {
                from: game.slot,
                to: spare_slot,
            });
            game.slot = spare_slot;
        }
        let head = self.write(&game, before.as_ref().map(|before| &before.game));
        let current = self.current.clone();
        if self.slot_under(&current) != Some(game.slot) {
            self.store.set(&current, format::NUMBER.write(&game.slot));
        }
        self.in_play = Some(InPlay {
            game,
            head,
            was_written_here: true,
        });
    }

    /// Writes the game in play again, if another tab has moved it to the archive.
    pub(super) fn ensure_stored(&mut self) {
        if let Some(game) = self
            .in_play()
            .filter(|game| !self.has(game.slot) && !game.is_untouched())
        {
            let (game, slot) = (game.clone(), game.slot);
            self.write(&game, None);
            self.take_up(slot);
        }
    }

    /// Writes a game over whatever its slot holds.
    pub(super) fn put(&mut self, game: &SavedGame) {
        let stored = self.load(game.slot);
        let comparable = stored.filter(|stored| stored.record.start() == game.record.start());
        self.write(game, comparable.as_ref());
    }

    /// Another tab may have played on since `game` was read, so the journal's own copy comes first.
    pub(super) fn note_help(&mut self, game: &SavedGame) {
        let mut game = self.load(game.slot).unwrap_or_else(|| game.clone());
        if game.is_unhelped_in_progress() {
            game.note_help();
            self.put(&game);
        }
    }

    /// Lets go of the game in play. One with nothing in it is not kept.
    fn release_unless(&mut self, next: u64) {
        let Some(game) = self.in_play().filter(|game| game.slot != next) else {
            return;
        };
        if game.is_untouched() && self.outdated().is_none() {
            self.remove(game.slot);
        }
        self.in_play = None;
    }

    /// Writes the parts that differ from `stored`, and then the head, which it returns.
    fn write(&mut self, game: &SavedGame, stored: Option<&SavedGame>) -> String {
        match (
            &game.terms,
            stored.is_some_and(|stored| stored.terms.is_some()),
        ) {
            (Some(terms), false) => {
                _ = self
                    .store
                    .set(&terms_key(game.slot), format::write_terms(terms))
            }
            (None, true) => self.store.remove(&terms_key(game.slot)),
            _ => {}
        }
        let stored = stored.map(|stored| &stored.record);
        let pages = game.record.len() / PAGE_MOVES;
        let unchanged = stored.map_or(0, |stored| stored.common_moves(&game.record) / PAGE_MOVES);
        for page in unchanged..pages {
            self.store.set(
                &page_key(game.slot, page),
                format::write_page(&game.record, page),
            );
        }
        let head = format::write_head(game);
        if self.store.set(&head_key(game.slot), head.clone()) {
            for page in pages..stored.map_or(0, |stored| stored.len() / PAGE_MOVES) {
                self.store.remove(&page_key(game.slot, page));
            }
        }
        head
    }

    /// Opens any game. Of a damaged one, the moves before the damage are kept and the bytes set aside.
    pub(super) fn load(&mut self, slot: u64) -> Option<SavedGame> {
        if self.outdated().is_none() && self.is_in_play(slot) {
            return self.in_play().cloned();
        }
        let head = self.head(slot)?;
        let mut record = Record::new(head.summary.start.clone());
        let pages = head.summary.length / PAGE_MOVES;
        let read = (0..pages)
            .try_for_each(|page| {
                let text = self
                    .store
                    .get(&page_key(slot, page))
                    .ok_or(Error::Damaged)?;
                format::read_page(&text, &mut record)
            })
            .and_then(|()| packing::unpack(&head.moves, &mut record));
        let game = SavedGame {
            terms: self
                .read(&terms_key(slot), format::read_terms)
                .map(Into::into),
            ..head.game(slot, record)
        };
        if read.is_err() {
            for page in game.record.len() / PAGE_MOVES..pages {
                self.set_aside(&page_key(slot, page));
            }
            self.set_aside(&head_key(slot));
            self.write(&game, Some(&game));
            self.report(Trouble::Salvaged(game.record.len()));
        }
        Some(game)
    }

    pub(super) fn has(&self, slot: u64) -> bool {
        self.store.get(&head_key(slot)).is_some()
    }

    pub(super) fn slots(&self) -> Vec<u64> {
        let slot = |key: &String| key.strip_prefix(GAMES)?.strip_suffix('.')?.parse().ok();
        self.store.keys(GAMES).iter().filter_map(slot).collect()
    }

    pub(super) fn summary(&mut self, slot: u64) -> Option<Summary> {
        self.head(slot).map(|head| head.summary)
    }

    fn head(&mut self, slot: u64) -> Option<Head> {
        let key = head_key(slot);
        let head = format::read_head(&self.store.get(&key)?);
        match head {
            // A newer head stays where the newer release will look for it. No other game gets its slot.
            Err(Error::NewerVersion) => self.report_once(&key, Trouble::Newer),
            Err(error) => self.reject(&key, error),
            Ok(_) => {}
        }
        head.ok()
    }

    /// The head goes first, so that a game is never left with pages missing.
    pub(super) fn remove(&mut self, slot: u64) {
        let pages = self
            .summary(slot)
            .map_or(0, |summary| summary.length / PAGE_MOVES);
        self.store.remove(&head_key(slot));
        self.store.remove(&terms_key(slot));
        self.store.remove(&format!("{RECEIPTS}{slot}"));
        for page in 0..pages {
            self.store.remove(&page_key(slot, page));
        }
    }

    /// Changes whenever the game does.
    pub(super) fn head_checksum(&self, slot: u64) -> Option<u32> {
        self.store
            .get(&head_key(slot))
            .map(|head| envelope::checksum(head.as_bytes()))
    }

    /// The checksum of the archive's copy of a game, from when the two last agreed.
    pub(super) fn receipt(&self, slot: u64) -> Option<u32> {
        format::CHECKSUM
            .read(&self.store.get(&format!("{RECEIPTS}{slot}"))?)
            .ok()
    }

    pub(super) fn save_receipt(&mut self, slot: u64, archived: u32) {
        if self.receipt(slot) != Some(archived) {
            self.store.set(
                &format!("{RECEIPTS}{slot}"),
                format::CHECKSUM.write(&archived),
            );
        }
    }

    fn report(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }

    pub(super) fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.troubles)
    }
}
