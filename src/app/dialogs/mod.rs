//! Everything that is one tap away from the board. A dialog with a state of its own is a folder
//! with a `model` and a `view`, and one without is just its view.

mod confirm;
mod controls;
pub(crate) mod daily;
pub(crate) mod history;
mod learn;
mod menu;
mod settings;
pub(crate) mod setup;
mod share;
mod view;

use std::rc::Rc;

pub(crate) use confirm::Confirm;
use daily::Daily;
use history::History;
use setup::Setup;
pub(crate) use view::DialogView;

use super::{Context, route::DialogRoute};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Dialog {
    Menu,
    Setup(Setup),
    Daily(Daily),
    History(History),
    Share,
    Settings,
    Learn,
    /// The same, with the keys unfolded.
    Help,
    /// A link to copy by hand, where the clipboard is out of reach.
    Copy(Rc<str>),
    Confirm(Confirm),
}

/// An action for one dialog does nothing while another is open.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Setup(setup::Action),
    Daily(daily::Action),
    History(history::Action),
    /// Yes to the question that is being asked.
    Consent,
    /// Another tab has changed the game in play.
    GameChanged,
    HistoryChanged,
}

impl Dialog {
    pub(super) fn open(route: DialogRoute, context: &mut Context) -> Option<Self> {
        let dialog = match route {
            DialogRoute::Menu => Self::Menu,
            DialogRoute::Setup => Self::Setup(Setup::new(context)),
            DialogRoute::Daily => Self::Daily(Daily::of(context.today(), context)),
            DialogRoute::History | DialogRoute::Files => Self::History(History::new(
                context.game().category(),
                route == DialogRoute::Files,
            )),
            DialogRoute::Share => Self::Share,
            DialogRoute::Settings => Self::Settings,
            DialogRoute::Help => Self::Help,
            DialogRoute::Learn => Self::Learn,
            DialogRoute::Copy | DialogRoute::Confirm => return None,
        };
        dialog.look_up(context);
        Some(dialog)
    }

    pub fn route(&self) -> DialogRoute {
        match self {
            Self::Menu => DialogRoute::Menu,
            Self::Setup(_) => DialogRoute::Setup,
            Self::Daily(_) => DialogRoute::Daily,
            Self::History(history) if history.is_for_files => DialogRoute::Files,
            Self::History(_) => DialogRoute::History,
            Self::Share => DialogRoute::Share,
            Self::Settings => DialogRoute::Settings,
            Self::Help => DialogRoute::Help,
            Self::Learn => DialogRoute::Learn,
            Self::Copy(_) => DialogRoute::Copy,
            Self::Confirm(_) => DialogRoute::Confirm,
        }
    }

    /// Asks the archive for the games that the dialog shows.
    fn look_up(&self, context: &mut Context) {
        match self {
            Self::Daily(daily) => daily.look_up(context),
            Self::History(history) => history.look_up(context),
            Self::Learn | Self::Help => context.read_notebook(),
            _ => {}
        }
    }
}

pub(super) fn update(action: Action, open: &mut Option<Dialog>, context: &mut Context) {
    let Some(dialog) = open else { return };
    match (dialog, action) {
        (Dialog::Setup(setup), Action::Setup(action)) => setup.update(action),
        (Dialog::Daily(daily), Action::Daily(action)) => daily.update(action, context),
        (Dialog::History(history), Action::History(action)) => history.update(action, context),
        (Dialog::Confirm(confirm), Action::Consent) => {
            context.then(confirm.action());
            *open = None;
        }
        // The question was about a position that is gone.
        (Dialog::Confirm(_), Action::GameChanged) => *open = None,
        (dialog, Action::GameChanged | Action::HistoryChanged) => dialog.look_up(context),
        _ => {}
    }
}
