//! The first screen.

use yew::{Html, html};

use super::{
    advice,
    board::board,
    icons::Icon,
    overlay::Overlay,
    score::Score,
    toolbar::Toolbar,
    widgets::{Send, Tag, button, div, icon_button, tag, text},
};
use crate::{
    engine::{Direction, Odds, Size},
    english::counted,
    saves::{Category, Source, Win},
    state::{Action, Help, Panel, State},
};

pub(super) fn screen(state: &State, send: &Send) -> Tag {
    let (run, settings) = (&state.run, state.profile.settings);
    let (category, score, is_over) = (run.category(), run.score(), run.now.is_over());
    let (best, is_win) = (
        state.profile.bests.get(category),
        run.notes.win == Win::Showing,
    );
    let overlay = |is_shown: bool| match is_shown {
        true => {
            html! { <Overlay send={send.clone()} {is_win} {is_over} is_best={score > 0 && score >= best} {score} {category} /> }
        }
        false => Html::default(),
    };
    let toolbar = html! {
        <Toolbar
            send={send.clone()}
            {category}
            has_aids={settings.aids}
            can_hint={!is_over}
            can_undo={run.now.moves() > 0}
            can_redo={run.next_move().is_some()}
            is_muted={settings.muted}
        />
    };
    let strip = match &state.help {
        _ if is_over || is_win => None,
        Help::None | Help::Watching(_) => Some(caption(state, send)),
        _ => Some(advice::strip(state, send)),
    };
    let board = board(state, send, advice::arrow(state), false).flag("data-over", is_over, "");
    div(if settings.arrows {
        "screen play with-arrows"
    } else {
        "screen play"
    })
    .child(header(text("h1", "logo", "2048"), score, category, state))
    .node(toolbar)
    .child(div("stage").child(board).node(overlay(is_win)))
    .child(
        div("strip")
            .number("data-moves", run.now.moves() as u64)
            .maybe(strip)
            .node(overlay(is_over && !is_win)),
    )
    .maybe(settings.arrows.then(|| arrows(send)))
}

pub(super) fn header(title: Tag, score: u64, category: Category, state: &State) -> Tag {
    let best = state.profile.bests.get(category);
    div("header")
        .child(title)
        .node(html! { <Score {score} {best} is_ranked={category.ranked} gain={state.gain} /> })
}

pub(super) fn shape_name(size: Size, odds: Odds) -> String {
    format!(
        "{}×{}{}",
        size.rows(),
        size.cols(),
        if odds == Odds::Rare { ", rare 4s" } else { "" }
    )
}

fn caption(state: &State, send: &Send) -> Tag {
    let (run, category) = (&state.run, state.run.category());
    let standing = match (run.notes.source, category.ranked) {
        (Source::Daily(_), true) => "Daily, ranked",
        (Source::Daily(_), false) => "Daily, practice",
        (_, true) => "Ranked",
        (_, false) => "Practice",
    };
    let name = shape_name(category.size, category.odds);
    let shape = button(send, "shape", &name, Action::Open(Panel::Setup))
        .spelt("aria-label", &format!("{name}: change size and odds"));
    let facts = div("facts")
        .child(shape)
        .child(text("span", "", standing))
        .child(text("span", "", &counted(run.now.moves() as u64, "move")));
    let invitation = (run.now.moves() < 3).then(|| {
        text(
            "p",
            "invitation",
            "Swipe or use the arrow keys. Join equal tiles to reach 2048.",
        )
    });
    div("caption").child(facts).maybe(invitation)
}

fn arrows(send: &Send) -> Tag {
    let order = [
        Direction::Left,
        Direction::Up,
        Direction::Down,
        Direction::Right,
    ];
    let arrow = |direction: Direction| {
        icon_button(
            send,
            Icon::arrow(direction),
            direction.title(),
            Action::Swipe(direction),
        )
    };
    tag("div", "arrows")
        .attr("role", "group")
        .attr("aria-label", "Move the tiles")
        .children(order.map(arrow))
}
