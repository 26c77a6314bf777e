use yew::prelude::*;

use super::widgets::{Tag, div, text};
use crate::english::grouped;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub score: u64,
    pub best: u64,
    pub is_ranked: bool,
    pub gain: Option<(usize, u64)>,
}

#[component]
pub(super) fn Score(
    &Props {
        score,
        best,
        is_ranked,
        gain,
    }: &Props,
) -> Html {
    let gain = gain.map(|(serial, points)| {
        text("span", "gain", &format!("+{}", grouped(points)))
            .key(serial)
            .attr("aria-hidden", "true")
    });
    div("scores")
        .child(counter("Score", "data-score", score).maybe(gain))
        .child(counter(
            if is_ranked { "Best" } else { "Practice best" },
            "data-best",
            best,
        ))
        .into()
}

/// Its box has a fixed size, and the digits shrink to fit, so nothing shifts as the score grows.
fn counter(name: &str, attribute: &'static str, value: u64) -> Tag {
    let digits = grouped(value);
    let value = text("b", "", &digits)
        .number(attribute, value)
        .number("data-digits", digits.len().min(14) as u64);
    div("counter").child(text("span", "", name)).child(value)
}
