use yew::prelude::*;

use crate::{
    app::{importing, sharing},
    components::{Icon, MenuItem, Note, PasteField},
    text::Message,
};

#[component]
pub(super) fn Files() -> Html {
    html! {
        <div class="stack">
            <MenuItem icon={Icon::FOLDER} label={Message::ImportFile} about={Message::ImportFileAbout} action={importing::Action::PickFiles} />
            <MenuItem icon={Icon::SAVE} label={Message::ExportEverything} about={Message::ExportEverythingAbout} action={sharing::Action::ExportEverything} />
            <PasteField label={Message::PasteReplay} action={|text| importing::Action::Text(text).into()} />
            <Note text={Message::ImportLimits} />
        </div>
    }
}
