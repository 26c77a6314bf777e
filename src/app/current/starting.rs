//! How a game becomes the one in play, and what happens to the one before it.

use std::rc::Rc;

use super::{Action, Current};
use crate::{
    app::{Context, navigation, notices::Notice, screens::Screen, speech},
    engine::{Odds, Size},
    record::{Record, Start},
    saves::{SavedGame, Source},
    text::Message,
};

pub(super) fn fresh_game(size: Size, odds: Odds, seed: u64, now: u64) -> SavedGame {
    let record = Record::new(Start::fresh(size, odds, seed));
    SavedGame::new(seed, Source::Fresh, true, record, now)
}

impl Context {
    /// A game that has not begun, with an id of its own.
    pub fn prepare_game(
        &mut self,
        source: Source,
        is_first_try: bool,
        record: Record,
    ) -> SavedGame {
        SavedGame::new(self.random(), source, is_first_try, record, self.now)
    }

    /// Puts the game in play aside, where the history has it, and shows `game`.
    pub fn start_game(&mut self, game: SavedGame) {
        self.replace_game(Rc::new(game));
        self.show_game(Message::SAID_NEW_GAME);
    }

    pub(in crate::app) fn resume_game(&mut self, game: Rc<SavedGame>) {
        self.current = Current::of(game);
        self.notices.clear();
        self.look_up_terms();
        self.show_game(Message::SAID_RESUMED);
    }

    pub fn replace_with_fresh_game(&mut self, size: Size, odds: Odds) {
        let game = fresh_game(size, odds, self.random(), self.now);
        self.replace_game(Rc::new(game));
    }

    fn replace_game(&mut self, game: Rc<SavedGame>) {
        self.save_game();
        let last = std::mem::replace(&mut self.current, Current::of(game)).game;
        if last.is_untouched() {
            // The way back to the game before it stays on offer, as after a double tap.
            self.notices.clear_alerts();
        } else if last.position.moves() > 0 && !last.position.is_over() {
            let notice = Notice::status(Message::LAST_GAME_IN_HISTORY);
            self.tell(notice.offering(Message::GO_BACK, Action::Resume(last.key())));
        } else {
            self.notices.clear();
        }
    }

    pub(super) fn show_game(&mut self, introduction: Message) {
        self.then(navigation::Action::Enter(Screen::default()));
        self.say(speech::position(introduction, self.game().position.board()));
    }
}
