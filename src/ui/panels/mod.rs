//! Everything that is one tap away from the board, each in a modal dialog.

mod dialog;
mod exchange;
mod help;
mod history;
mod menu;
mod settings;
mod setup;
mod statistics;

pub(super) use dialog::Dialog;
pub(super) use exchange::paste_field;
pub(super) use setup::shape_picker;

use super::{
    icons::Icon,
    widgets::{Send, Tag, button, div, icon_button, text},
};
use crate::{
    english::counted,
    saves::Run,
    state::{Action, Panel, Screen, State},
};

pub(super) fn title(panel: &Panel) -> &'static str {
    match panel {
        Panel::Menu => "Menu",
        Panel::Setup => "Size and odds",
        Panel::Daily => "Daily game",
        Panel::History(_) => "History",
        Panel::Statistics => "Statistics",
        Panel::Share | Panel::Copy(_) => "Share",
        Panel::Files => "Import and export",
        Panel::Settings => "Settings",
        Panel::Help => "How to play",
        Panel::Confirm(..) => "Make this a practice game?",
    }
}

pub(super) fn panel(state: &State, panel: &Panel, send: &Send, notice: Tag) -> Tag {
    let body = match panel {
        Panel::Menu => menu::panel(state, send),
        Panel::Setup => setup::panel(state, send),
        Panel::Daily => setup::daily(state, send),
        Panel::History(count) => history::panel(state, *count, send),
        Panel::Statistics => statistics::panel(state, send),
        Panel::Share => exchange::share(state, send),
        Panel::Copy(link) => exchange::copy(link),
        Panel::Files => exchange::files(state, send),
        Panel::Settings => settings::panel(state, send),
        Panel::Help => help::panel(),
        Panel::Confirm(run, _) => confirm(run, send),
    };
    let is_under_menu =
        matches!(state.screen, Screen::Play) && !matches!(panel, Panel::Menu | Panel::Confirm(..));
    let head = div("panel-head")
        .maybe(is_under_menu.then(|| {
            icon_button(
                send,
                Icon::BACK,
                "Back to the menu",
                Action::Open(Panel::Menu),
            )
        }))
        .child(text("h2", "", title(panel)).attr("tabindex", "-1"))
        .child(icon_button(send, Icon::CLOSE, "Close", Action::Close));
    div("panel").child(head).child(notice).child(
        div("panel-body")
            .key(title(panel).as_ptr().addr())
            .child(body),
    )
}

fn confirm(run: &Run, send: &Send) -> Tag {
    let words = format!(
        "This game is ranked, with {} so far. With help it becomes practice: those points stay banked, but it can earn no more.",
        counted(
            run.notes.carried.saturating_add(run.record.score()),
            "point"
        )
    );
    let stay = button(send, "primary", "Stay ranked", Action::Close).attr("data-first", "");
    div("stack").child(text("p", "", &words)).child(
        div("buttons")
            .child(button(send, "", "Continue as practice", Action::Confirm))
            .child(stay),
    )
}
