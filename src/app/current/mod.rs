//! The game in play: how it begins, its standing, and what it banks.

use std::rc::Rc;

use super::{
    Context, Effect, Report, ReportReason,
    dialogs::daily::{self, Daily},
    navigation,
    notices::Notice,
    screens::{Screen, play},
    speech,
};
use crate::{
    calendar::Day,
    engine::{Direction, Odds, Size, Turn, WINNING_EXPONENT, tile_value},
    record::{MAX_MOVES, Record, Start},
    saves::{Category, GameKey, Job, Request, SavedGame, Source, Terms, Win},
    text::Message,
};

/// The exponent of 64, the first tile that is reported.
const FIRST_REPORTED: u8 = 6;
/// A longer pause between moves is time away, not playing time.
pub(crate) const LONGEST_THOUGHT_MS: u64 = 30_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    NewGame(Size, Odds),
    Resume(GameKey),
    PlayAgain,
    PlayDaily,
    ShowDaily(Day),
    /// Another tab has written to storage, and may have written over this tab's last move.
    OtherTabWrote,
    /// The other tab has paused, so it is worth reading what it wrote.
    OtherTabPaused,
    /// The page is in view again, and the day may have changed.
    Woke,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Current {
    game: Rc<SavedGame>,
    /// Any change to the game sets this, so no part of the reducer can forget to save.
    is_unsaved: bool,
    /// The move number of the coach's last warning.
    pub warned_at: Option<usize>,
    /// It ends with the game, so that the next one is not made practice unasked.
    pub keeps_hinting: bool,
    /// What it is played for, if a link said.
    pub terms: Option<Rc<Terms>>,
    /// Whether it has held the best score, so that passing it is marked only once. `None` before
    /// its first move here.
    pub has_led: Option<bool>,
    pub last_split: Option<Message>,
}

impl Current {
    pub(super) fn new(saved: Option<SavedGame>, seed: u64, now: u64) -> Self {
        let is_unsaved = saved.is_none();
        let game = saved.unwrap_or_else(|| fresh_game(Size::CLASSIC, Odds::Classic, seed, now));
        Self {
            is_unsaved,
            ..Self::of(Rc::new(game))
        }
    }

    fn of(game: Rc<SavedGame>) -> Self {
        Self {
            game,
            is_unsaved: true,
            warned_at: None,
            keeps_hinting: false,
            terms: None,
            has_led: None,
            last_split: None,
        }
    }

    pub fn game(&self) -> &Rc<SavedGame> {
        &self.game
    }

    /// The exponent of the tile that wins.
    pub fn goal(&self) -> u8 {
        match self.terms.as_deref() {
            Some(&Terms::Goal(goal)) => goal,
            _ => WINNING_EXPONENT,
        }
    }

    pub fn edit(&mut self) -> &mut SavedGame {
        self.is_unsaved = true;
        Rc::make_mut(&mut self.game)
    }

    /// Takes a game that storage already has.
    pub(super) fn follow(&mut self, game: Rc<SavedGame>) {
        if game.slot == self.game.slot {
            self.game = game;
        } else {
            *self = Self {
                is_unsaved: false,
                ..Self::of(game)
            };
        }
    }
}

fn fresh_game(size: Size, odds: Odds, seed: u64, now: u64) -> SavedGame {
    SavedGame::new(
        seed,
        Source::Fresh,
        true,
        Record::new(Start::fresh(size, odds, seed)),
        now,
    )
}

pub(super) fn update(action: Action, context: &mut Context) {
    match action {
        Action::NewGame(size, odds) => {
            context.replace_with_fresh_game(size, odds);
            context.show_game(Message::SaidNewGame);
        }
        Action::Resume(key) if key == context.current.game.key() => {
            context.show_game(Message::SaidResumed)
        }
        Action::Resume(key) => context.emit(Effect::Run(Job::Resume(key))),
        Action::Woke => {}
        Action::PlayAgain => context.play_again(),
        Action::PlayDaily => daily::open_link(context.today(), context),
        Action::ShowDaily(day) => Daily::of(day, context).present(context),
        Action::OtherTabWrote => {
            let spare_id = context.random();
            context.emit(Effect::Store(Request::CheckOverwrite {
                now: context.now,
                spare_id,
            }));
        }
        Action::OtherTabPaused => context.emit(Effect::Store(Request::CatchUp)),
    }
}

impl Context {
    pub fn game(&self) -> &Rc<SavedGame> {
        &self.current.game
    }

    /// A game that has not begun, with an id of its own.
    pub fn prepare_game(&mut self, source: Source, ranked: bool, record: Record) -> SavedGame {
        SavedGame::new(self.random(), source, ranked, record, self.now)
    }

    /// Puts the game in play aside, where the history has it, and shows `game`.
    pub fn start_game(&mut self, game: SavedGame) {
        self.replace_game(Rc::new(game));
        self.show_game(Message::SaidNewGame);
    }

    pub(super) fn resume_game(&mut self, game: Rc<SavedGame>) {
        self.current = Current::of(game);
        self.notices.clear();
        self.look_up_terms();
        self.show_game(Message::SaidResumed);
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
            let notice = Notice::status(Message::LastGameInHistory);
            self.tell(notice.offering(Message::GoBack, Action::Resume(last.key())));
        } else {
            self.notices.clear();
        }
    }

    fn show_game(&mut self, introduction: Message) {
        self.then(navigation::Action::Enter(Screen::Play(
            play::Play::default(),
        )));
        self.say(speech::position(introduction, self.game().position.board()));
    }

    /// Makes one move, and reports it if it banks. `None` if it moves no tile.
    pub fn advance(&mut self, direction: Direction) -> Option<Turn> {
        if !self.game().position.prediction(direction).moved() {
            return None;
        }
        if self.game().next_move() != Some(direction) {
            self.drop_undone();
        }
        let (now, is_retracing) = (self.now, self.game().was_finished_ranked());
        let goal = self.current.goal();
        let game = self.current.edit();
        let top_before = game.position.board().top_exponent();
        let Some(turn) = game.advance(direction) else {
            self.tell(Notice::alert(Message::MoveLimitReached {
                moves: MAX_MOVES,
            }));
            return None;
        };
        if is_retracing {
            if game.next_move().is_none() {
                *game = game.clone().settled();
            }
            return Some(turn);
        }
        if game.record.len() > 1 {
            let thought_ms = now
                .saturating_sub(game.info.played_at)
                .min(LONGEST_THOUGHT_MS);
            game.info.playing_ms = game.info.playing_ms.saturating_add(thought_ms);
        }
        game.info.played_at = now;
        let top = game.position.board().top_exponent();
        if game.info.win == Win::Ahead && speech::merges(&turn.slide).any(|made| made == goal) {
            game.info.win = Win::Showing;
        }
        if game.position.is_over() {
            self.report(ReportReason::Over);
        } else if top > top_before && top >= FIRST_REPORTED {
            self.report(ReportReason::Tile);
        }
        Some(turn)
    }

    fn report(&mut self, reason: ReportReason) {
        let game = self.game();
        let Category { size, odds, ranked } = game.category();
        let outcome = game.outcome();
        if ranked && outcome.score > 0 {
            let tile = tile_value(outcome.top);
            self.emit(Effect::Report(Report {
                score: outcome.score,
                tile,
                moves: outcome.moves,
                size,
                odds,
                reason,
            }));
        }
    }

    /// Gives up the undone moves. If the player would miss them, they stay in the history.
    pub fn drop_undone(&mut self) {
        if self.game().next_move().is_none() {
            return;
        }
        let (new_id, spare_id) = (self.random(), self.random());
        if let Some(before) = self.current.edit().drop_undone(new_id) {
            self.emit(Effect::Store(Request::Save {
                game: Rc::new(before),
                spare_id,
            }));
            self.carry_terms();
        }
    }

    /// Help has been given with `game`, which may or may not be the one in play.
    pub fn make_practice(&mut self, game: &SavedGame) {
        if game.slot == self.game().slot {
            if self.game().is_live() {
                self.current.edit().make_practice();
                self.explain_practice();
            }
        } else if game.is_live() {
            self.emit(Effect::Store(Request::MakePractice(Rc::new(game.clone()))));
        }
        if !game.record.board().is_dead() {
            self.note_help_in_challenge(game.info.id);
        }
    }

    /// Only the first time, and not to a player who has just been asked.
    fn explain_practice(&mut self) {
        // It waits for another time, rather than take the place of a warning.
        if !self.profile.knows_practice && !self.notices.has_alert() {
            Rc::make_mut(&mut self.profile).knows_practice = true;
            self.emit(Effect::Store(Request::SaveKnowsPractice));
            if !self.game().is_precious() {
                self.tell(Notice::status(Message::NowPractice));
            }
        }
    }

    pub fn best(&self, category: Category) -> u64 {
        self.profile.bests.get(category)
    }

    /// The higher of the ranked best and the practice best.
    pub fn best_of_all(&self, category: Category) -> u64 {
        let [ranked, practice] =
            [true, false].map(|ranked| self.best(Category { ranked, ..category }));
        ranked.max(practice)
    }

    /// Whether no game of the player's on this board has scored more, ranked or not.
    pub fn is_record(&self) -> bool {
        let game = self.game();
        game.info.source.is_from_scratch()
            && game.score() > 0
            && game.score() >= self.best_of_all(game.category())
    }

    /// The best goes first: it is small, and so the likeliest to fit.
    pub(super) fn save_game(&mut self) {
        if !std::mem::take(&mut self.current.is_unsaved) {
            return;
        }
        let game = self.game().clone();
        let (category, score) = (game.category(), game.score());
        let is_retracing = !game.info.ranked && game.was_finished_ranked();
        if score > self.best(category) && game.info.source.is_own() && !is_retracing {
            Rc::make_mut(&mut self.profile).bests.raise(category, score);
            self.emit(Effect::Store(Request::SaveBest(category, score)));
        }
        // The day's first try is used up by its first move, or by its first help.
        if let Source::Daily(day) = game.info.source
            && (!game.record.is_empty() || !game.info.ranked)
            && !self.profile.days.contains(&day)
        {
            Rc::make_mut(&mut self.profile).days.insert(day);
            self.emit(Effect::Store(Request::SaveDay(day)));
        }
        let spare_id = self.random();
        self.emit(Effect::Store(Request::Save { game, spare_id }));
    }
}
