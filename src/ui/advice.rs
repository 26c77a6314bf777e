//! What the solver has to say: a hint, a warning, or the controls of autoplay.

use super::{
    icons::Icon,
    widgets::{Send, Tag, bar, button, choice, div, progress, tag, text},
};
use crate::{
    engine::Direction,
    english::percent,
    review::{Advice, Grade},
    saves::{Pace, Settings},
    state::{Action, Help, State},
    worker::protocol::NetworkStatus,
};

pub(super) fn arrow(state: &State) -> Option<Direction> {
    if let Help::Shown(advice) = &state.help {
        advice.best().map(|best| best.played)
    } else {
        None
    }
}

pub(super) fn strip(state: &State, send: &Send) -> Tag {
    let content = match &state.help {
        Help::Shown(advice) => comparison(advice, send),
        Help::Warning(blunder) => div("warning")
            .child(text("p", "", &blunder.in_english()))
            .child(text("b", "", "Repeat the move to play it anyway.")),
        Help::Autoplay(_) => div("autoplay").child(pace(state, send)).child(button(
            send,
            "primary",
            "Stop",
            Action::Autoplay,
        )),
        _ => text("p", "thinking", "Thinking…"),
    };
    div("advice").child(content).maybe(loading(state))
}

pub(super) fn loading(state: &State) -> Option<Tag> {
    let NetworkStatus::Loading(percent) = state.network else {
        return None;
    };
    Some(progress(
        "Loading the solver's network",
        percent.into(),
        100,
    ))
}

pub(super) fn pace(state: &State, send: &Send) -> Tag {
    let settings = state.profile.settings;
    let pick = |index: usize| {
        Action::Set(Settings {
            pace: [Pace::Slow, Pace::Brisk, Pace::Fast, Pace::Max][index],
            ..settings
        })
    };
    choice(
        send,
        "Speed",
        &["Slow", "Brisk", "Fast", "Max"],
        state.pace() as usize,
        &pick,
    )
}

/// The four moves side by side. Each is a button that plays it.
pub(super) fn comparison(advice: &Advice, send: &Send) -> Tag {
    let option = |direction: Direction| {
        let judgement = advice.moves[direction as usize];
        let (grade, fill) = match judgement {
            None => ("blocked", 0),
            Some(judgement)
                if judgement.grade == Grade::Best && judgement.played != judgement.best =>
            {
                ("as good", 100)
            }
            Some(judgement) => (
                judgement.grade.name(),
                percent(1.0 - judgement.cost.sqrt()).max(3),
            ),
        };
        tag("button", "option")
            .attr("data-grade", grade)
            .spelt("aria-label", &format!("{}: {grade}", direction.title()))
            .enabled(judgement.is_some())
            .sends(send, Action::Swipe(direction))
            .child(Icon::arrow(direction).draw())
            .child(text("span", "", grade))
            .child(bar(fill))
    };
    let best = advice.best().map_or("", |best| best.played.name());
    let options = [
        Direction::Left,
        Direction::Up,
        Direction::Down,
        Direction::Right,
    ]
    .map(option);
    div("comparison")
        .attr("role", "group")
        .attr("aria-label", "How the moves compare")
        .flag("data-hint", !best.is_empty(), best)
        .children(options)
}
