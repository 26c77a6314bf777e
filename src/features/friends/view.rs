use yew::prelude::*;

use super::ShareKind;
use crate::{
    components::{Icon, MenuItem, Note, use_language},
    reducer::use_dispatch,
    text::Message,
};

#[derive(PartialEq, Properties)]
pub(crate) struct ShareProps {
    /// Whether the seed alone gives the game's tiles, as a challenge needs.
    pub is_seeded: bool,
}

#[component]
pub(crate) fn ShareView(props: &ShareProps) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    html! {
        <div class="stack">
            if props.is_seeded {
                <MenuItem icon={Icon::FLAG} label={Message::SHARE_CHALLENGE} about={Message::SHARE_CHALLENGE_ABOUT} onclick={dispatch.sending(ShareKind::Challenge)} />
            }
            <MenuItem icon={Icon::PICTURE} label={Message::A_PICTURE} about={Message::A_PICTURE_ABOUT} onclick={dispatch.sending(ShareKind::Picture)} />
            <MenuItem icon={Icon::PULSE} label={Message::SHARE_GAME} about={Message::SHARE_GAME_ABOUT} onclick={dispatch.sending(ShareKind::Game)} />
            <MenuItem icon={Icon::GRID} label={Message::SHARE_THIS_POSITION} about={Message::SHARE_THIS_POSITION_ABOUT} onclick={dispatch.sending(ShareKind::Position)} />
            <details>
                <summary>{ language.text(&Message::MORE_WAYS) }</summary>
                <div class="stack">
                    <MenuItem icon={Icon::SAVE} label={Message::SAVE_FOR_VERSE} about={Message::SAVE_FOR_VERSE_ABOUT} onclick={dispatch.sending(ShareKind::SaveForVerse)} />
                    <MenuItem icon={Icon::CODE} label={Message::EMBED} about={Message::EMBED_ABOUT} onclick={dispatch.sending(ShareKind::Embed)} />
                </div>
            </details>
            <Note text={Message::NOTHING_IS_UPLOADED} />
        </div>
    }
}
