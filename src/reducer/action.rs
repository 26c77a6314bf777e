use super::{Opaque, notices};
use crate::{
    calendar::Day,
    game,
    shell::{self, FeatureMsg},
};

/// Everything that the reducer can be told. Each part has a `Msg` of its own, which `.into()` wraps in this.
#[derive(Clone, derive_more::From)]
pub(crate) enum Action {
    Game(game::Msg),
    GameEvent(game::Event),
    Notice(notices::Msg),
    Command(Command),
    Shell(shell::Msg),
    #[from(skip)]
    Feature(Opaque<FeatureMsg>),
}

impl<T: Into<FeatureMsg>> From<T> for Action {
    fn from(msg: T) -> Self {
        Self::Feature(Opaque::new(msg.into()))
    }
}

/// What a button or a key of the first screen asks of a feature. A command waits if the features have not loaded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    Menu,
    ShowKeys,
    Hint,
    StopHinting,
    Autoplay,
    /// An `autoplay` link sets the pace of its own game, and leaves the player's setting alone.
    AutoplayAtFullSpeed,
    Review,
    Daily,
    TodaysGame,
    DailyResult(Day),
    SharePicture,
    SendItBack,
    Export,
    Import,
}
