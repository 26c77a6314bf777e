use yew::prelude::*;

use crate::{
    components::{Gain, Scores, use_language},
    text::Message,
};

#[derive(PartialEq, Properties)]
pub(crate) struct HeaderProps {
    pub score: u64,
    pub best: u64,
    pub gain: Option<Gain>,
    /// What the game is played for, while the caption is not there to say it.
    pub aim: Option<Message>,
    /// A slot beneath the logo, which then shrinks.
    pub subtitle: Option<Html>,
}

#[component]
pub(crate) fn Header(
    &HeaderProps {
        score,
        best,
        gain,
        ref aim,
        ref subtitle,
    }: &HeaderProps,
) -> Html {
    let language = use_language();
    html! {
        <div class="header">
            <div class={classes!("name", subtitle.is_some().then_some("with-subtitle"))}>
                <h1 class="logo">{ "2048" }</h1>
                { subtitle.clone() }
                if let Some(aim) = aim {
                    <p class="aim">{ language.text(aim) }</p>
                }
            </div>
            <Scores {score} {best} {gain} />
        </div>
    }
}
