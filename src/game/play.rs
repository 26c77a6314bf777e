//! The game's state, and the one place where its actions are handed out.

use std::rc::Rc;

use super::{
    Action, Effect, Event, ForVisit, Page, cheers::Cheer, notices, speech, starting::fresh_game,
};
use crate::{
    components::{Gain, ShownBoard},
    saves::{Category, Profile, Request, SavedGame, Settings},
    text::Message,
};

/// It waits unchanged while another screen is up.
pub(crate) struct Play {
    pub current: Current,
    pub profile: Rc<Profile>,
    pub for_visit: ForVisit,
    pub board: ShownBoard,
    /// The points of the last move that scored.
    pub(super) gain: Option<Gain>,
    pub cheer: Option<Cheer>,
}

/// The game in play, with all that ends when another takes its place.
#[derive(Clone, PartialEq)]
pub(crate) struct Current {
    pub(super) game: Rc<SavedGame>,
    /// Any change to the game sets this, so no part of the reducer can forget to save.
    pub(super) is_unsaved: bool,
    /// Whether it has held the best score, so that passing it is marked only once. `None` before
    /// its first move here.
    pub(super) has_led: Option<bool>,
    /// The move number of the coach's last warning.
    pub warned_at: Option<usize>,
    /// It ends with the game, so that the next one has no help unasked.
    pub keeps_hinting: bool,
    pub last_split: Option<Message>,
    /// This tab's turn at the game, from its first move until another copy takes its place.
    pub(super) sitting: Option<u32>,
}

impl Current {
    pub(super) fn new(game: Rc<SavedGame>, is_unsaved: bool) -> Self {
        Self {
            game,
            is_unsaved,
            has_led: None,
            warned_at: None,
            keeps_hinting: false,
            last_split: None,
            sitting: None,
        }
    }

    pub fn edit(&mut self) -> &mut SavedGame {
        self.is_unsaved = true;
        Rc::make_mut(&mut self.game)
    }
}

impl Play {
    /// Resumes `saved`, or has a new game ready.
    pub fn new(
        profile: Profile,
        saved: Option<SavedGame>,
        for_visit: ForVisit,
        seed: u64,
        now: u64,
    ) -> Self {
        let is_unsaved = saved.is_none();
        let Category { size, odds } = for_visit.board.unwrap_or(Category::CLASSIC);
        let game = saved.unwrap_or_else(|| fresh_game(size, odds, seed, now));
        Self {
            board: ShownBoard::new(game.position.board()),
            current: Current::new(game.into(), is_unsaved),
            profile: profile.into(),
            for_visit,
            gain: None,
            cheer: None,
        }
    }

    pub fn update(&mut self, action: Action, page: &mut Page) {
        match action {
            Action::Swipe(direction) => self.swipe(direction, page),
            Action::Undo => self.undo(page),
            Action::Redo => self.redo(page),
            Action::KeepGoing => self.keep_going(page),
            Action::NewGame(size, odds) => self.start_afresh(size, odds, page),
            Action::PlayAgain => self.play_again(page),
            Action::Challenge(rival, had_help) => self.start_challenge(*rival, had_help, page),
            Action::Look(direction) => page.say(speech::look(&mut self.board, direction)),
            Action::ReadBoard => page.say(speech::rows(&self.board.position)),
            Action::ChangeSettings(settings) => self.change_settings(settings, page),
            Action::CheerEnded(ticket) => _ = self.cheer.take_if(|cheer| cheer.ticket == ticket),
            Action::Notice(action) => notices::update(action, page),
            Action::Storage(reply) => self.take_reply(reply, page),
            Action::OtherTabWrote => {
                let (now, spare_slot) = (page.now, page.random());
                page.emit(Effect::Store(Request::CheckOverwrite { now, spare_slot }));
            }
            Action::OtherTabPaused => page.emit(Effect::Store(Request::CatchUp)),
            Action::Reload => page.emit(Effect::Reload),
            Action::Woke => page.emit(Effect::Store(Request::HoldOn)),
            Action::Event(_) | Action::Wish(_) | Action::Other(_) => {}
        }
    }

    pub fn game(&self) -> &Rc<SavedGame> {
        &self.current.game
    }

    pub fn settings(&self) -> Settings {
        self.for_visit.over(self.profile.settings)
    }

    /// Whether a review or an analysis has to wait for the end of the game.
    pub fn bars_study(&self) -> bool {
        self.for_visit.bars_aids && !self.game().position.is_over()
    }

    pub fn change_settings(&mut self, settings: Settings, page: &mut Page) {
        let before = self.settings();
        let settings = self.for_visit.give_way(settings, self.profile.settings);
        Rc::make_mut(&mut self.profile).settings = settings;
        page.emit(Effect::Store(Request::SaveSettings(settings)));
        page.then(Event::SettingsChanged(before));
    }

    /// Draws the game afresh, with nothing left of its last move.
    pub fn reset_board(&mut self) {
        self.board.reset(self.current.game.position.board());
        (self.gain, self.cheer) = (None, None);
    }
}
