use crate::{
    engine::tile_value,
    english::{counted, grouped, percent},
    saves::Category,
    state::{Action, State, Statistics},
    ui::{
        chart::{Point, chart, dots},
        panels::setup::category_picker,
        play::shape_name,
        widgets::{Send, Tag, bar, choice, div, figures, note, swatch, tag, text},
    },
};

/// Beyond this many games, dots would only blur the line.
const MOST_DOTS: usize = 60;

pub(super) fn panel(state: &State, send: &Send) -> Tag {
    let picked = state.picked;
    let statistics = Statistics::new(&state.games, picked);
    let games = statistics.scores.len();
    let standing = choice(
        send,
        "Games",
        &["Ranked", "Practice"],
        usize::from(!picked.ranked),
        &|index| {
            Action::Pick(Category {
                ranked: index == 0,
                ..picked
            })
        },
    );
    let shape = text(
        "summary",
        "",
        &format!("Board: {}", shape_name(picked.size, picked.odds)),
    );
    let (best, mean) = (
        grouped(state.profile.bests.get(picked)),
        grouped(statistics.mean()),
    );
    let reached = |&(exponent, count): &(u8, usize)| {
        let share = percent(count as f32 / games as f32);
        div("share")
            .child(swatch(
                text("span", "chip", &tile_value(exponent).to_string()),
                exponent,
            ))
            .child(bar(share))
            .child(text("span", "", &format!("{share}%")))
    };
    let panel = div("stack")
        .child(standing)
        .child(
            tag("details", "")
                .child(shape)
                .child(category_picker(state, send)),
        )
        .child(figures(&[
            ("Best", &best),
            ("Games", &grouped(games as u64)),
            ("Average", &mean),
        ]));
    if games == 0 {
        return panel.child(note("No games of this kind yet."));
    }
    panel
        .maybe((games > 1).then(|| {
            tag("section", "")
                .child(text("h3", "", "Scores over time"))
                .child(scores(&statistics.scores))
        }))
        .child(
            tag("section", "")
                .child(text("h3", "", "Tiles reached"))
                .children(statistics.reached.iter().map(reached)),
        )
}

fn scores(scores: &[u64]) -> Tag {
    let highest = scores.iter().copied().max().unwrap_or(0).max(1);
    let point = |(index, &score): (usize, &u64)| {
        (
            index as f32 / (scores.len() - 1) as f32,
            score as f32 / highest as f32,
        )
    };
    let points: Vec<Point> = scores.iter().enumerate().map(point).collect();
    let (first, last) = (grouped(scores[0]), grouped(scores[scores.len() - 1]));
    let words = format!(
        "{}, oldest first: from {first} to {last}, with a high of {}.",
        counted(scores.len() as u64, "game"),
        grouped(highest)
    );
    let chart = chart("Scores over time", &points)
        .maybe((points.len() <= MOST_DOTS).then(|| dots("points", &points)));
    tag("figure", "")
        .child(chart)
        .child(text("figcaption", "note", &words))
}
