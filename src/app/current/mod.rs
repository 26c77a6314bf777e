//! The game in play, which waits unchanged while another screen is up.

mod days;
mod earning;
mod moving;
mod starting;
mod terms;

use std::rc::Rc;

pub(crate) use moving::LONGEST_THOUGHT_MS;
use starting::fresh_game;
pub(crate) use terms::head_to_head;

use super::{
    Context, Effect,
    dialogs::daily::{self, Daily},
};
use crate::{
    calendar::Day,
    engine::{Odds, Size},
    record::Record,
    saves::{GameKey, Job, Request, SavedGame},
    text::Message,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    NewGame(Size, Odds),
    Resume(GameKey),
    PlayAgain,
    /// With the game to beat, and whether that had help.
    Challenge(Box<Record>, Option<bool>),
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
    /// It ends with the game, so that the next one has no help unasked.
    pub keeps_hinting: bool,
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
            has_led: None,
            last_split: None,
        }
    }

    pub fn game(&self) -> &Rc<SavedGame> {
        &self.game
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

pub(super) fn update(action: Action, context: &mut Context) {
    match action {
        Action::NewGame(size, odds) => {
            context.replace_with_fresh_game(size, odds);
            context.show_game(Message::SAID_NEW_GAME);
        }
        Action::Resume(key) if key == context.current.game.key() => {
            context.show_game(Message::SAID_RESUMED)
        }
        Action::Resume(key) => context.emit(Effect::Run(Job::Resume(key))),
        Action::Woke => {}
        Action::PlayAgain => context.play_again(),
        Action::Challenge(rival, had_help) => context.start_challenge(*rival, had_help),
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
}
