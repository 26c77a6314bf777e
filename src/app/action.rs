use std::rc::Rc;

use super::{
    board, current,
    dialogs::{self, daily, history, setup},
    importing, navigation, notices,
    screens::{self, drill, lesson, play, puzzles, solve, viewer},
    sharing, solver,
};
use crate::saves::{Removed, Reply, Settings};

/// An action, with all that the reducer may know of the world.
pub(crate) struct Input {
    pub action: Action,
    /// Milliseconds since 1970.
    pub now: u64,
    /// Fresh randomness, for seeds and ids.
    pub entropy: u64,
}

/// Each part of the state has its own actions. Any of them turns into this with `into`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Started(navigation::Visit),
    Navigation(navigation::Action),
    Screen(screens::Action),
    Dialog(dialogs::Action),
    Current(current::Action),
    Board(board::Action),
    Notice(notices::Action),
    Import(importing::Action),
    Share(sharing::Action),
    Solver(solver::Action),
    Storage(Reply),
    RestoreDeleted(Rc<Removed>),
    ChangeSettings(Settings),
    LanguageFailed,
    RetryLanguage,
}

/// Lets a part's action stand wherever an [`Action`] is wanted.
macro_rules! parts {
    ($($part:ty => $wrap:expr,)*) => {$(
        impl From<$part> for Action {
            fn from(action: $part) -> Self {
                $wrap(action).into()
            }
        }


)*};
}

parts! {
    navigation::Action => Action::Navigation,
    screens::Action => Action::Screen,
    dialogs::Action => Action::Dialog,
    current::Action => Action::Current,
    board::Action => Action::Board,
    notices::Action => Action::Notice,
    importing::Action => Action::Import,
    sharing::Action => Action::Share,
    solver::Action => Action::Solver,
    Reply => Action::Storage,
    play::Action => screens::Action::Play,
    viewer::Action => screens::Action::Viewer,
    puzzles::Action => screens::Action::Puzzles,
    solve::Action => screens::Action::Solve,
    drill::Action => screens::Action::Drill,
    lesson::Action => screens::Action::Lesson,
    setup::Action => dialogs::Action::Setup,
    daily::Action => dialogs::Action::Daily,
    history::Action => dialogs::Action::History,
}
