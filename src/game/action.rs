use std::{any::Any, rc::Rc};

use super::{Ticket, notices};
use crate::{
    calendar::Day,
    engine::{Direction, Odds, Size},
    record::Record,
    saves::{GameKey, Reply, SavedGame, Settings},
};

#[derive(Clone)]
pub(crate) enum Action {
    Swipe(Direction),
    Undo,
    Redo,
    KeepGoing,
    NewGame(Size, Odds),
    PlayAgain,
    /// With the game to beat, and whether that had help.
    Challenge(Box<Record>, Option<bool>),
    /// Moves the cursor, and reads the cell. No tile moves.
    Look(Direction),
    ReadBoard,
    ChangeSettings(Settings),
    CheerEnded(Ticket),
    Notice(notices::Action),
    Storage(Reply),
    /// Another tab has written to storage, and may have written over this tab's last move.
    OtherTabWrote,
    /// The other tab has paused, so it is worth reading what it wrote.
    OtherTabPaused,
    /// The page has come into view or left it, and the day may have changed.
    Woke,
    /// Goes over to the newest build.
    Reload,

    // The game does nothing about these.
    Event(Event),
    Wish(Wish),
    /// An action of the shell's, or of a feature's.
    Other(Rc<dyn Any>),
}

/// What the game makes known, to whatever listens.
#[derive(Clone)]
pub(crate) enum Event {
    PositionChanged,
    /// The player has begun or resumed a game, and expects to see it.
    Shown,
    /// The game in play has come from storage.
    Loaded,
    /// The last move of a game that counts has made its highest tile yet.
    TopTile(Rc<SavedGame>),
    Ended,
    /// With the settings as they were.
    SettingsChanged(Settings),
}

/// What a button or a key of the first screen asks for, beyond the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Wish {
    Menu,
    Keys,
    Hint,
    StopHinting,
    Autoplay,
    /// For an `autoplay` link, which sets the pace of its own game and not the player's setting.
    AutoplayAtFullSpeed,
    Resume(GameKey),
    Review,
    Daily,
    DailyResult(Day),
    SharePicture,
    SendItBack,
    Export,
    Import,
}

impl Action {
    pub fn other<T: Any>(&self) -> Option<&T> {
        match self {
            Self::Other(action) => action.downcast_ref(),
            _ => None,
        }
    }
}

impl From<Event> for Action {
    fn from(event: Event) -> Self {
        Self::Event(event)
    }
}

impl From<Wish> for Action {
    fn from(wish: Wish) -> Self {
        Self::Wish(wish)
    }
}

impl From<notices::Action> for Action {
    fn from(action: notices::Action) -> Self {
        Self::Notice(action)
    }
}
