use std::rc::Rc;

use game2048_rules::engine::{Direction, Odds, Size};

use crate::{
    reducer::Ticket,
    saves::{GameKey, SavedGame, Settings},
};

#[derive(Clone)]
pub(crate) enum Msg {
    Swipe(Direction),
    Undo,
    Redo,
    KeepGoing,
    NewGame(Size, Odds),
    PlayAgain,
    /// Goes back to a game that was put aside.
    Resume(GameKey),
    /// Moves a screen reader's cursor, and reads the cell. No tile moves.
    Look(Direction),
    ReadBoard,
    ChangeSettings(Settings),
    CheerEnded(Ticket),
    /// Another tab has written to storage, and may have written over this tab's last move.
    OtherTabWrote,
    /// The other tab has paused, so it is worth reading what it wrote.
    OtherTabPaused,
    /// Redraws the page, as the day may have changed, and makes sure that the journal has the game. It is sent when
    /// the page comes into view or leaves it, and when the features have loaded.
    Refresh,
    /// The page has left the view, or has come back. Playing time stands still in between.
    PageHidden(bool),
    /// Reloads the page, with the newest build.
    Reload,
}

/// What the game tells the features.
#[derive(Clone)]
pub(crate) enum Event {
    PositionChanged,
    /// Another game has taken the place of the one in play.
    Replaced,
    /// The player has begun or resumed a game, and expects to see it.
    Shown,
    /// The game in play has come from storage.
    Loaded,
    /// The last move of a game that counts has made its highest tile yet.
    TopTile(Rc<SavedGame>),
    Ended,
    /// The settings have changed from these.
    SettingsChanged(Settings),
}
