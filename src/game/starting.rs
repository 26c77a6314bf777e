//! How a game becomes the one in play, and what happens to the one before it.

use std::rc::Rc;

use super::{Event, Notice, Page, Play, ReportReason, Wish, play::Current};
use crate::{
    engine::{Odds, Size},
    record::{Record, Start, link::GameLink},
    saves::{Category, SavedGame, Source},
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
    /// Puts the game in play aside, where the history has it, and shows `game`. Returns false if the
    /// host allows no game on its board.
    pub fn start(&mut self, game: SavedGame, page: &mut Page) -> bool {
        let is_allowed = self.admits(game.category(), page);
        if is_allowed {
            self.replace_game(game, page);
            self.show(Message::SAID_NEW_GAME, page);
        }
        is_allowed
    }

    /// Whether a game on this board may be played here. If not, it says why.
    pub fn admits(&self, category: Category, page: &mut Page) -> bool {
        let is_allowed = self.for_visit.allows(category);
        if !is_allowed {
            page.tell(Notice::alert(Message::BOARD_IS_FIXED));
        }
        is_allowed
    }

    pub(super) fn start_afresh(&mut self, size: Size, odds: Odds, page: &mut Page) {
        self.start(fresh_game(size, odds, page.random(), page.now), page);
    }

    pub fn start_from_link(&mut self, link: &GameLink, page: &mut Page) {
        let seed = link.seed.unwrap_or_else(|| page.random());
        let fixed = self.for_visit.board.filter(|_| link.board.is_none());
        let (size, odds) = fixed.map_or((link.size, link.odds), |fixed| (fixed.size, fixed.odds));
        let (start, source) = match (link.board, link.seed) {
            (Some(board), _) => (Start::from_board(board, link.odds, seed), Source::Board),
            (None, Some(_)) => (Start::fresh(size, odds, seed), Source::Seed),
            (None, None) => (Start::fresh(size, odds, seed), Source::Fresh),
        };
        let is_first_try = source == Source::Fresh && (!link.autoplay || self.for_visit.bars_aids);
        if !self.start(
            new_game(source, is_first_try, Record::new(start), page),
            page,
        ) {
            return;
        }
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
        if !self.game().position.is_over() && !self.game().was_finished_unhelped() {
            self.report(ReportReason::Left, page);
        }
        let last = std::mem::replace(&mut self.current, Current::new(game.into(), true)).game;
        if last.is_untouched() {
            // The way back to the game before it stays on offer, as after a double tap.
            page.notices.clear_alerts();
        } else if last.position.moves() > 0
            && !last.position.is_over()
            && !self.for_visit.hides_menu
        {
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
