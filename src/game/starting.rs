//! How a game becomes the one in play, and what happens to the one before it.

use std::rc::Rc;

use super::{Event, Notice, Page, Play, Wish, play::Current};
use crate::{
    engine::{Odds, Size},
    record::{Record, Start, link::GameLink},
    saves::{SavedGame, Source},
    text::Message,
};

pub(super) fn fresh_game(size: Size, odds: Odds, seed: u64, now: u64) -> SavedGame {
    let record = Record::new(Start::fresh(size, odds, seed));
    SavedGame::new(seed, Source::Fresh, true, record, now)
}

/// A game that has not begun, with an id of its own.
pub(crate) fn new_game(
    source: Source,
    is_first_try: bool,
    record: Record,
    page: &mut Page,
) -> SavedGame {
    SavedGame::new(page.random(), source, is_first_try, record, page.now)
}

impl Play {
    /// Puts the game in play aside, where the history has it, and shows `game`.
    pub fn start(&mut self, game: SavedGame, page: &mut Page) {
        self.replace_game(game, page);
        self.show(Message::SAID_NEW_GAME, page);
    }

    pub(super) fn start_afresh(&mut self, size: Size, odds: Odds, page: &mut Page) {
        self.start(fresh_game(size, odds, page.random(), page.now), page);
    }

    pub fn start_from_link(&mut self, link: &GameLink, page: &mut Page) {
        let seed = link.seed.unwrap_or_else(|| page.random());
        let (start, source) = match (link.board, link.seed) {
            (Some(board), _) => (Start::from_board(board, link.odds, seed), Source::Board),
            (None, Some(_)) => (Start::fresh(link.size, link.odds, seed), Source::Seed),
            (None, None) => (Start::fresh(link.size, link.odds, seed), Source::Fresh),
        };
        let is_first_try = source == Source::Fresh && !link.autoplay;
        self.start(
            new_game(source, is_first_try, Record::new(start), page),
            page,
        );
        if let Some(goal) = link.goal {
            self.set_goal(goal, page);
        }
        if link.autoplay {
            page.then(Wish::AutoplayAtFullSpeed);
        }
    }

    pub fn resume(&mut self, game: Rc<SavedGame>, page: &mut Page) {
        self.current = Current::new(game, true);
        page.notices.clear();
        page.then(Event::Loaded);
        self.show(Message::SAID_RESUMED, page);
    }

    /// Takes the game off the board without a word, as when it is about to be deleted.
    pub fn clear_board(&mut self, page: &mut Page) {
        self.save_game(page);
        let category = self.game().category();
        let game = fresh_game(category.size, category.odds, page.random(), page.now);
        self.current = Current::new(game.into(), true);
        self.board.jump(self.current.game.position.board());
        page.then(Event::PositionChanged);
    }

    fn replace_game(&mut self, game: SavedGame, page: &mut Page) {
        self.save_game(page);
        let last = std::mem::replace(&mut self.current, Current::new(game.into(), true)).game;
        if last.is_untouched() {
            // The way back to the game before it stays on offer, as after a double tap.
            page.notices.clear_alerts();
        } else if last.position.moves() > 0 && !last.position.is_over() {
            let notice = Notice::status(Message::LAST_GAME_IN_HISTORY);
            page.tell(notice.offering(Message::GO_BACK, Wish::Resume(last.key())));
        } else {
            page.notices.clear();
        }
    }

    pub fn show(&mut self, introduction: Message, page: &mut Page) {
        self.reset_board();
        page.introduce(introduction, &self.board.position);
        page.then(Event::Shown);
    }
}
