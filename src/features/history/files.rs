use yew::prelude::*;

use super::Msg;
use crate::{
    components::{Icon, MenuItem, Note, PasteField},
    reducer::{Command, use_dispatch},
    services::Navigate,
    text::Message,
};

#[component]
pub(super) fn Files() -> Html {
    let dispatch = use_dispatch();
    html! {
        <div class="stack">
            <MenuItem icon={Icon::FOLDER} label={Message::IMPORT_FILE} about={Message::IMPORT_FILE_ABOUT} onclick={dispatch.sending(Msg::PickFiles)} />
            <MenuItem icon={Icon::SAVE} label={Message::EXPORT_EVERYTHING} about={Message::EXPORT_EVERYTHING_ABOUT} onclick={dispatch.sending(Command::Export)} />
            <PasteField label={Message::PASTE_REPLAY} onopen={dispatch.reform(Navigate::Text)} />
            <Note text={Message::IMPORT_LIMITS} />
        </div>
    }
}
