use std::rc::Rc;

use yew::prelude::*;

use crate::{
    app::{sharing::Action, use_dispatch},
    components::{Icon, MenuItem, Note, use_language},
    text::Message,
};

#[derive(PartialEq, Properties)]
pub(super) struct ShareProps {
    /// Whether the seed alone gives the game's tiles, as a challenge needs.
    pub is_seeded: bool,
}

#[component]
pub(super) fn ShareView(props: &ShareProps) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    html! {
        <div class="stack">
            if props.is_seeded {
                <MenuItem icon={Icon::FLAG} label={Message::ShareChallenge} about={Message::ShareChallengeAbout} onclick={dispatch.sending(Action::Challenge)} />
            }
            <MenuItem icon={Icon::PICTURE} label={Message::APicture} about={Message::APictureAbout} onclick={dispatch.sending(Action::Picture)} />
            <MenuItem icon={Icon::PULSE} label={Message::ShareGame} about={Message::ShareGameAbout} onclick={dispatch.sending(Action::Game)} />
            <MenuItem icon={Icon::GRID} label={Message::ShareThisPosition} about={Message::ShareThisPositionAbout} onclick={dispatch.sending(Action::Position)} />
            <details>
                <summary>{ language.text(&Message::MoreWays) }</summary>
                <div class="stack">
                    <MenuItem icon={Icon::SAVE} label={Message::SaveForVerse} about={Message::SaveForVerseAbout} onclick={dispatch.sending(Action::SaveForVerse)} />
                    <MenuItem icon={Icon::CODE} label={Message::Embed} about={Message::EmbedAbout} onclick={dispatch.sending(Action::Embed)} />
                </div>
            </details>
            <Note text={Message::NothingIsUploaded} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct CopyProps {
    pub text: Rc<str>,
}

#[component]
pub(super) fn CopyView(props: &CopyProps) -> Html {
    let language = use_language();
    html! {
        <label class="stack">
            <span>{ language.text(&Message::CopyByHand) }</span>
            <textarea class="first-stop" readonly=true rows="4" value={props.text.clone()} />
        </label>
    }
}
