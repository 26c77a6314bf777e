//! The game's state, and the one place where its actions are handed out.

use std::rc::Rc;

use super::{Event, Msg, Overrides, Stopwatch, cheers::Cheer, speech, starting::fresh_game};
use crate::{
    components::{Gain, ShownBoard},
    reducer::{Effect, Env},
    saves::{Category, JournalRequest, Profile, SavedGame, Settings},
    text::Message,
};

/// The state of the play screen: the current game, the profile and the drawn board.
pub(crate) struct Play {
    pub current: Current,
    pub profile: Rc<Profile>,
    pub overrides: Overrides,
    pub board: ShownBoard,
    /// The points of the last move that scored.
    pub gain: Option<Gain>,
    pub cheer: Option<Cheer>,
}

/// The game in play, with all that ends when another takes its place.
pub(crate) struct Current {
    pub(super) game: Rc<SavedGame>,
    /// Whether the game has changed since it was saved. `edit` sets this, so no part of the reducer can forget to save.
    pub(super) is_unsaved: bool,
    /// Whether this is the game that the visit opened on, as it was saved.
    pub(super) is_from_storage: bool,
    /// Whether the game has held the best score, so that passing it is marked only once. `None` before its first move
    /// here.
    pub(super) has_led: Option<bool>,
    /// A random id under which this tab's moves go into the game's `Lineage`, which tells two copies apart. It is
    /// drawn at the first move, and again once another copy of the game has been taken up.
    pub(super) sitting: Option<u32>,
    /// The archive has yet to be asked whether it has earlier games on these tiles.
    pub needs_attempt_check: bool,
    pub stopwatch: Stopwatch,
}

impl Current {
    fn new(game: Rc<SavedGame>, is_unsaved: bool, now: u64) -> Self {
        Self {
            game,
            is_unsaved,
            is_from_storage: !is_unsaved,
            has_led: None,
            sitting: None,
            needs_attempt_check: false,
            stopwatch: Stopwatch::start(now),
        }
    }

    pub fn edit(&mut self) -> &mut SavedGame {
        (self.is_unsaved, self.is_from_storage) = (true, false);
        Rc::make_mut(&mut self.game)
    }
}

impl Play {
    /// Resumes `saved`, or has a new game ready.
    pub fn new(
        profile: Profile,
        saved: Option<SavedGame>,
        overrides: Overrides,
        seed: u64,
        now: u64,
    ) -> Self {
        let is_unsaved = saved.is_none();
        let category = overrides.board.unwrap_or(Category::CLASSIC);
        let game = saved.unwrap_or_else(|| fresh_game(overrides, category, seed, now));
        Self {
            board: ShownBoard::new(game.position.board()),
            current: Current::new(game.into(), is_unsaved, now),
            profile: profile.into(),
            overrides,
            gain: None,
            cheer: None,
        }
    }

    pub fn update(&mut self, msg: Msg, env: &mut Env) {
        match msg {
            Msg::Swipe(direction) => self.swipe(direction, env),
            Msg::Undo => self.undo(env),
            Msg::Redo => self.redo(env),
            Msg::KeepGoing => self.keep_going(env),
            Msg::NewGame(size, odds) => self.start_afresh(size, odds, env),
            Msg::PlayAgain => self.play_again(env),
            Msg::Resume(key) if key == self.game().key() => self.show(Message::SAID_RESUMED, env),
            Msg::Resume(key) => env.emit(Effect::Store(JournalRequest::Reopen(key))),
            Msg::Look(direction) => env.announce(speech::look(&mut self.board, direction)),
            Msg::ReadBoard => env.announce(speech::rows(&self.board.position)),
            Msg::ChangeSettings(settings) => self.change_settings(settings, env),
            Msg::CheerEnded(ticket) => _ = self.cheer.take_if(|cheer| cheer.ticket == ticket),
            Msg::OtherTabWrote => {
                let (now, spare_slot) = (env.now, env.random());
                env.emit(Effect::Store(JournalRequest::CheckOverwrite {
                    now,
                    spare_slot,
                }));
            }
            Msg::OtherTabPaused => env.emit(Effect::Store(JournalRequest::CatchUp)),
            Msg::PageHidden(is_hidden) => self.current.stopwatch.set_running(!is_hidden, env.now),
            Msg::Reload => env.emit(Effect::Reload),
            Msg::Refresh => env.emit(Effect::Store(JournalRequest::EnsureStored)),
        }
    }

    /// Puts `game` in the place of the one in play, which is returned.
    pub(super) fn set_game(&mut self, game: Rc<SavedGame>, env: &mut Env) -> Rc<SavedGame> {
        env.send(Event::Replaced);
        std::mem::replace(&mut self.current, Current::new(game, true, env.now)).game
    }

    pub fn game(&self) -> &Rc<SavedGame> {
        &self.current.game
    }

    pub fn settings(&self) -> Settings {
        self.overrides.over(self.profile.settings)
    }

    /// Whether the host keeps `game` from the solver, and from any link that leads to it. With `aids=off`, that holds until
    /// both it and the game in play are over.
    pub fn bars_study(&self, game: &SavedGame) -> bool {
        self.overrides.bars_aids
            && !(self.game().position.is_over() && game.record.board().is_dead())
    }

    pub fn change_settings(&mut self, settings: Settings, env: &mut Env) {
        let before = self.settings();
        let settings = self
            .overrides
            .accept_choice(settings, self.profile.settings);
        Rc::make_mut(&mut self.profile).settings = settings;
        env.emit(Effect::Store(JournalRequest::SaveSettings(settings)));
        env.send(Event::SettingsChanged(before));
    }

    /// Draws the game afresh, with nothing left of its last move.
    pub fn reset_board(&mut self) {
        self.board.reset(self.current.game.position.board());
        (self.gain, self.cheer) = (None, None);
    }
}
