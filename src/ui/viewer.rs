//! The replay viewer.

use web_sys::HtmlInputElement;
use yew::{InputEvent, TargetCast, html};

use super::{
    advice,
    board::board,
    icons::Icon,
    play::header,
    review,
    widgets::{Send, Tag, button, div, icon_button, short_value, swatch, tag, text},
};
use crate::{
    engine::tile_value,
    english::grouped,
    state::{Action, Panel, Purpose, State, Viewer},
};

pub(super) fn screen(state: &State, viewer: &Viewer, send: &Send) -> Tag {
    let run = &viewer.run;
    let (moves, length) = (run.now.moves(), run.record.len());
    let verdict = viewer
        .review
        .as_ref()
        .and_then(|review| review.verdicts_from(moves).next());
    let arrow = verdict
        .filter(|verdict| !viewer.is_playing && verdict.cost() > 0.0)
        .map(|verdict| verdict.best());
    let (icon, label) = if viewer.is_playing {
        (Icon::PAUSE, "Pause")
    } else {
        (Icon::PLAY, "Play")
    };
    let place = verdict.map_or_else(
        || {
            text(
                "span",
                "",
                &format!(
                    "{} of {} played",
                    grouped(moves as u64),
                    grouped(length as u64)
                ),
            )
        },
        review::heading,
    );
    let transport = div("transport")
        .child(
            icon_button(
                send,
                Icon::BACK,
                "Step back",
                Action::Seek(moves.saturating_sub(1)),
            )
            .enabled(moves > 0),
        )
        .child(icon_button(send, icon, label, Action::TogglePlayback))
        .child(
            icon_button(send, Icon::NEXT, "Step forward", Action::Seek(moves + 1))
                .enabled(moves < length),
        )
        .child(place.number("data-moves", moves as u64));
    let pane = match &viewer.review {
        Some(review) => review::pane(state, viewer, review, send),
        None => div("pane")
            .child(scrubber(viewer, send, None))
            .child(
                div("buttons")
                    .child(button(
                        send,
                        "primary",
                        "Review",
                        Action::View(Purpose::Review),
                    ))
                    .child(play_from_here(viewer, send)),
            )
            .child(milestones(viewer, send)),
    };
    let more = div("buttons")
        .child(button(send, "", "Analyse position", Action::AnalyseGame))
        .child(button(send, "", "Share", Action::Open(Panel::Share)));
    let title = titled(
        send,
        if viewer.review.is_some() {
            "Review"
        } else {
            "Replay"
        },
    );
    div("screen study")
        .child(header(title, run.score(), run.category(), state))
        .child(div("stage").child(board(state, send, arrow, false)))
        .child(transport)
        .child(pane.child(advice::pace(state, send)).child(more))
}

pub(super) fn titled(send: &Send, title: &str) -> Tag {
    div("title")
        .child(icon_button(
            send,
            Icon::BACK,
            "Back to the game",
            Action::Back,
        ))
        .child(text("h1", "", title))
}

pub(super) fn play_from_here(viewer: &Viewer, send: &Send) -> Tag {
    button(send, "", "Play from here", Action::PlayFromHere).enabled(!viewer.run.now.is_over())
}

/// A slider over the moves, with a mark at each new top tile. With a chart, it lies over the chart.
pub(super) fn scrubber(viewer: &Viewer, send: &Send, chart: Option<Tag>) -> Tag {
    let (moves, length) = (viewer.run.now.moves(), viewer.run.record.len());
    let seek = send.reform(|event: InputEvent| {
        Action::Seek(
            event
                .target_unchecked_into::<HtmlInputElement>()
                .value_as_number() as usize,
        )
    });
    let mut marks = tag("svg", "marks").attr("aria-hidden", "true");
    let mut last_label = u64::MAX;
    for &(moves, exponent) in viewer.milestones.iter().rev() {
        let share = moves as u64 * 1000 / length as u64;
        let x = format!("{}.{}%", share / 10, share % 10);
        marks = marks.child(
            tag("rect", "")
                .spelt("x", &x)
                .attr("width", "2")
                .attr("height", "6"),
        );
        if share + 80 <= last_label {
            last_label = share;
            marks = marks.child(
                text("text", "", &short_value(exponent))
                    .spelt("x", &x)
                    .attr("y", "19"),
            );
        }
    }
    let slider = html! {
        <input type="range" aria-label="Move" max={length.to_string()} value={moves.to_string()} oninput={seek} />
    };
    div(if chart.is_some() {
        "scrubber charted"
    } else {
        "scrubber"
    })
    .maybe(chart)
    .node(slider)
    .child(marks)
}

fn milestones(viewer: &Viewer, send: &Send) -> Tag {
    let jump = |&(moves, exponent): &(usize, u8)| {
        let value = tile_value(exponent).to_string();
        swatch(button(send, "chip", &value, Action::Seek(moves)), exponent)
            .spelt("aria-label", &format!("First {value}, at move {moves}"))
    };
    div("chips").children(
        viewer.milestones[viewer.milestones.len().saturating_sub(6)..]
            .iter()
            .map(jump),
    )
}
