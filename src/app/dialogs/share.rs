use std::rc::Rc;

use yew::prelude::*;

use crate::{
    app::sharing::Action,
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
    let language = use_language();
    html! {
        <div class="stack">
            if props.is_seeded {
                <MenuItem icon={Icon::FLAG} label={Message::ShareChallenge} about={Message::ShareChallengeAbout} action={Action::Challenge} />
            }
            <MenuItem icon={Icon::PICTURE} label={Message::APicture} about={Message::APictureAbout} action={Action::Picture} />
            <MenuItem icon={Icon::PULSE} label={Message::ShareGame} about={Message::ShareGameAbout} action={Action::Game} />
            <MenuItem icon={Icon::GRID} label={Message::ShareThisPosition} about={Message::ShareThisPositionAbout} action={Action::Position} />
            <details>
                <summary>{ language.text(&Message::MoreWays) }</summary>
                <div class="stack">
                    <MenuItem icon={Icon::SAVE} label={Message::SaveForVerse} about={Message::SaveForVerseAbout} action={Action::SaveForVerse} />
                    <MenuItem icon={Icon::CODE} label={Message::Embed} about={Message::EmbedAbout} action={Action::Embed} />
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
