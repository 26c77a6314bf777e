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
            <MenuItem icon={Icon::FOLDER} label={Message::ImportFile} about={Message::ImportFileAbout} onclick={dispatch.sending(importing::Action::PickFiles)} />
            <MenuItem icon={Icon::SAVE} label={Message::ExportEverything} about={Message::ExportEverythingAbout} onclick={dispatch.sending(sharing::Action::ExportEverything)} />
            <PasteField label={Message::PasteReplay} onopen={dispatch.reform(importing::Action::Text)} />
            <Note text={Message::ImportLimits} />
        </div>
    }
}
