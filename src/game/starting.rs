//! How a game becomes the one in play, and what happens to the one before it.

use std::rc::Rc;

use game2048_rules::{
    engine::{Odds, Size, WINNING_EXPONENT},
    record::{Record, Start, link::GameLink},
};

use super::{Event, Msg, Overrides, Play, ReportReason, speech};
use crate::{
    calendar::Day,
    reducer::{Env, Notice},
    saves::{Category, SavedGame, Source},
    text::Message,
};

/// A game from two tiles. Its seed is the host's, if the host has set one, and else `random`.
pub(super) fn fresh_game(
    overrides: Overrides,
    Category { size, odds }: Category,
    random: u64,
    now: u64,
) -> SavedGame {
    let (source, start) = match overrides.start() {
        Some(start) => (Source::Seed, start),
        None => (Source::Fresh, Start::fresh(size, odds, random)),
    };
    SavedGame::new(random, source, Record::new(start), now)
}

/// A game that has not begun, with an id of its own.
pub(crate) fn new_game(source: Source, record: Record, env: &mut Env) -> SavedGame {
    SavedGame::new(env.random(), source, record, env.now)
}

impl Play {
    /// Puts the game in play aside, where the history has it, and shows `game`. Returns false if the
    /// host allows no game on its board.
    pub fn start(&mut self, game: SavedGame, env: &mut Env) -> bool {
        let is_allowed = self.admits(game.record.start(), env);
        if is_allowed {
            self.replace_game(game, env);
            self.number_attempt();
            self.show(Message::SAID_NEW_GAME, env);
        }
        is_allowed
    }

    /// Whether a game from this start may be played here. If not, it says why.
    pub fn admits(&self, start: &Start, env: &mut Env) -> bool {
        let is_allowed = self.overrides.allows(start);
        if !is_allowed {
            env.notify(Notice::alert(Message::GAME_NOT_ALLOWED));
        }
        is_allowed
    }

    /// A game on tiles that someone has chosen. Today's tiles make the daily game.
    pub fn game_on(&self, start: Start, env: &mut Env) -> SavedGame {
        let (first, last) = env.open_days().into_inner();
        let day = (first.0..=last.0).map(Day).find(|day| day.tiles() == start);
        let source = match day {
            Some(day) => Source::Daily(day.0),
            None if start.board().is_some() => Source::Board,
            None => Source::Seed,
        };
        let mut game = new_game(source, Record::new(start), env);
        // The day's game may have been played on another device, of which only the streak has come here.
        game.info.attempt += u32::from(day.is_some_and(|day| self.profile.has_tried(day)));
        game
    }

    pub(super) fn start_afresh(&mut self, size: Size, odds: Odds, env: &mut Env) {
        self.start(
            fresh_game(
                self.overrides,
                Category { size, odds },
                env.random(),
                env.now,
            ),
            env,
        );
    }

    /// Returns whether a new game has begun.
    pub fn start_from_link(&mut self, link: &GameLink, env: &mut Env) -> bool {
        let chosen_seed = self.overrides.seed.or(link.seed);
        let seed = chosen_seed.unwrap_or_else(|| env.random());
        let fixed = self.overrides.board.filter(|_| link.board.is_none());
        let (size, odds) = fixed.map_or((link.size, link.odds), |fixed| (fixed.size, fixed.odds));
        let (start, source) = match (link.board, chosen_seed) {
            (Some(board), _) => (Start::from_board(board, link.odds, seed), Source::Board),
            (None, Some(_)) => (Start::fresh(size, odds, seed), Source::Seed),
            (None, None) => (Start::fresh(size, odds, seed), Source::Fresh),
        };
        if self.is_reloaded_link(link, &start, source) {
            return false;
        }
        let is_started = self.start(new_game(source, Record::new(start), env), env);
        if let Some(goal) = link.goal.filter(|_| is_started) {
            self.set_goal(goal, env);
        }
        is_started
    }

    /// A host that reloads gives its frame the same link again. The game that the link began then goes on.
    fn is_reloaded_link(&self, link: &GameLink, start: &Start, source: Source) -> bool {
        let game = self.game();
        let own = game.record.start();
        let has_same_tiles = own == start
            || (link.seed.is_none()
                && own.board() == start.board()
                && game.category() == Category::of(start));
        let is_from_link = has_same_tiles
            && game.info.source == source
            && game.goal() == link.goal.unwrap_or(WINNING_EXPONENT);
        self.overrides.is_framed
            && self.current.is_from_storage
            && is_from_link
            && !link.autoplay
            && !game.position.is_over()
    }

    pub fn resume(&mut self, game: Rc<SavedGame>, env: &mut Env) {
        self.set_game(game, env);
        env.notices.clear();
        env.send(Event::Loaded);
        self.show(Message::SAID_RESUMED, env);
    }

    /// Takes the game off the board without a word, as when it is about to be deleted.
    pub fn clear_board(&mut self, env: &mut Env) {
        self.save_game(env);
        let game = fresh_game(
            self.overrides,
            self.game().category(),
            env.random(),
            env.now,
        );
        self.set_game(game.into(), env);
        self.board.jump(self.current.game.position.board());
        env.send(Event::PositionChanged);
    }

    fn replace_game(&mut self, game: SavedGame, env: &mut Env) {
        self.save_game(env);
        if !self.game().position.is_over() && !self.game().has_final_result() {
            self.report(ReportReason::Left, env);
        }
        let last = self.set_game(game.into(), env);
        if last.is_untouched() {
            // The way back to the game before it stays on offer, as after a double tap.
            env.notices.clear_alerts();
        } else if last.position.moves() > 0
            && !last.position.is_over()
            && !self.overrides.hides_menu
            && !self.overrides.keeps_own_game()
        {
            let notice = Notice::status(Message::LAST_GAME_IN_HISTORY);
            env.notify(notice.offering(Message::GO_BACK, Msg::Resume(last.key())));
        } else {
            env.notices.clear();
        }
    }

    pub fn show(&mut self, introduction: Message, env: &mut Env) {
        self.reset_board();
        speech::introduce(introduction, &self.board.position, env);
        env.send(Event::Shown);
    }
}
