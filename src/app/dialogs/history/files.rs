use yew::prelude::*;

use crate::{
    app::{importing, sharing, use_dispatch},
    components::{Icon, MenuItem, Note, PasteField},
    text::Message,
};

#[component]
pub(super) fn Files() -> Html {
    let dispatch = use_dispatch();
    html! {
        <div class="stack">
            <MenuItem icon={Icon::FOLDER} label={Message::IMPORT_FILE} about={Message::IMPORT_FILE_ABOUT} onclick={dispatch.sending(importing::Action::PickFiles)} />
            <MenuItem icon={Icon::SAVE} label={Message::EXPORT_EVERYTHING} about={Message::EXPORT_EVERYTHING_ABOUT} onclick={dispatch.sending(sharing::Action::ExportEverything)} />
            <PasteField label={Message::PASTE_REPLAY} onopen={dispatch.reform(importing::Action::Text)} />
            <Note text={Message::IMPORT_LIMITS} />
        </div>
    }
}
