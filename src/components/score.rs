use yew::prelude::*;

use super::{Icon, IconButton, use_language};
use crate::{
    app::{board::Gain, navigation},
    text::Message,
};

/// The styles shrink a number up to this many characters.
const LONGEST_NUMBER: usize = 14;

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
                <span>{ language.text(&Message::Score) }</span>
                <b data-score={score.to_string()} data-digits={length(&score_text)}>{ &score_text }</b>
                if let Some(Gain { key, points }) = gain {
                    <span {key} class="gain" aria-hidden="true">{ language.text(&Message::Gain { points }) }</span>
                }
            </div>
            <div class="counter">
                <span>{ language.text(&Message::Best) }</span>
                <b data-best={best.to_string()} data-digits={length(&best_text)}>{ &best_text }</b>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct StudyHeaderProps {
    pub title: Message,
    /// The [`Scores`].
    pub children: Html,
}

/// The top of every screen but the first.
#[component]
pub(crate) fn StudyHeader(StudyHeaderProps { title, children }: &StudyHeaderProps) -> Html {
    let language = use_language();
    html! {
        <div class="header">
            <div class="title">
                <IconButton icon={Icon::BACK} label={Message::Back} action={navigation::Action::Back} />
                <h1>{ language.text(title) }</h1>
            </div>
            { children.clone() }
        </div>
    }
}
