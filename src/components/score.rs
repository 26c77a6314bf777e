use yew::prelude::*;

use super::use_language;
use crate::text::Message;

/// The styles shrink a number up to this many characters.
const LONGEST_NUMBER: usize = 14;

/// The points of a move, which float up beside the score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Gain {
    /// Tells it from the one before, so that its animation starts afresh.
    pub key: usize,
    pub points: u64,
}

#[derive(PartialEq, Properties)]
pub(crate) struct ScoresProps {
    pub score: u64,
    pub best: u64,
    #[prop_or_default]
    pub gain: Option<Gain>,
}

/// Each box has a fixed size, and the digits shrink to fit, so nothing shifts as the score grows.
#[component]
pub(crate) fn Scores(&ScoresProps { score, best, gain }: &ScoresProps) -> Html {
    let language = use_language();
    let (score_text, best_text) = (language.number(score), language.number(best));
    let length = |text: &str| text.chars().count().min(LONGEST_NUMBER).to_string();
    html! {
        <div class="scores">
            <div class="counter">
                <span>{ language.text(&Message::SCORE) }</span>
                <b data-score={score.to_string()} data-digits={length(&score_text)}>{ &score_text }</b>
                if let Some(Gain { key, points }) = gain {
                    <span {key} class="gain" aria-hidden="true">{ language.text(&Message::gain(points)) }</span>
                }
            </div>
            <div class="counter">
                <span>{ language.text(&Message::BEST) }</span>
                <b data-best={best.to_string()} data-digits={length(&best_text)}>{ &best_text }</b>
            </div>
        </div>
    }
}
