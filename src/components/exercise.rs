//! Parts of the screens that ask the player for a move.

use game2048_rules::engine::Direction;
use yew::prelude::*;

use super::{Icon, IconButton, use_language};
use crate::text::Message;

#[derive(PartialEq, Properties)]
pub(crate) struct ArrowsProps {
    pub onmove: Callback<Direction>,
}

/// A button for each move.
#[component]
pub(crate) fn Arrows(ArrowsProps { onmove }: &ArrowsProps) -> Html {
    let language = use_language();
    html! {
        <div class="arrows" role="group" aria-label={language.text(&Message::MOVE_THE_TILES)}>
            for direction in Direction::AS_KEYS {
                <IconButton
                    icon={Icon::arrow(direction)}
                    label={Message::from(direction)}
                    onclick={onmove.reform(move |_| direction)}
                />
            }
        </div>
    }
}

#[derive(Clone, Copy, Default, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Tone {
    #[default]
    Plain,
    Right,
    Wrong,
}

#[derive(PartialEq, Properties)]
pub(crate) struct FeedbackProps {
    #[prop_or_default]
    pub tone: Tone,
    pub title: Message,
    pub sentences: Vec<Message>,
}

/// What is asked, or how the answer went.
#[component]
pub(crate) fn Feedback(props: &FeedbackProps) -> Html {
    let language = use_language();
    html! {
        <div class="feedback" data-tone={<&str>::from(props.tone)}>
            <h2>{ language.text(&props.title) }</h2>
            <p>{ language.sentences(&props.sentences) }</p>
        </div>
    }
}
