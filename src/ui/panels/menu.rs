use crate::{
    state::{Action, Panel, Purpose, State},
    ui::{
        icons::Icon,
        panels::history::PAGE,
        widgets::{Send, Tag, div, item},
    },
};

pub(super) fn panel(state: &State, send: &Send) -> Tag {
    let open = |icon, panel| item(send, icon, super::title(&panel), "", Action::Open(panel));
    let can_autoplay = state.profile.settings.aids && !state.run.now.is_over();
    div("menu")
        .child(open(Icon::GRID, Panel::Setup))
        .child(open(Icon::CALENDAR, Panel::Daily))
        .child(open(Icon::CLOCK, Panel::History(PAGE)))
        .child(open(Icon::BARS, Panel::Statistics))
        .child(item(
            send,
            Icon::PULSE,
            "Replay this game",
            "",
            Action::View(Purpose::Watch),
        ))
        .child(item(
            send,
            Icon::LENS,
            "Analysis board",
            "",
            Action::OpenAnalysis,
        ))
        .maybe(can_autoplay.then(|| item(send, Icon::PLAY, "Autoplay", "", Action::Autoplay)))
        .child(open(Icon::SHARE, Panel::Share))
        .child(open(Icon::FOLDER, Panel::Files))
        .child(open(Icon::SLIDERS, Panel::Settings))
        .child(open(Icon::HELP, Panel::Help))
}
