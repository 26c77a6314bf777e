use yew::prelude::*;

use crate::{
    app::{importing, sharing},
    components::{Icon, MenuItem, Note, PasteField},
    text::Message,
};

#[component]
pub(super) fn FilesView() -> Html {
    html! {
        <div class="stack">
            <MenuItem icon={Icon::FOLDER} label={Message::ImportFile} about={Message::ImportFileAbout} action={importing::Action::PickFiles} />
            <MenuItem icon={Icon::SAVE} label={Message::ExportEverything} about={Message::ExportEverythingAbout} action={sharing::Action::ExportEverything} />
            <MenuItem icon={Icon::SAVE} label={Message::SaveForVerse} about={Message::SaveForVerseAbout} action={sharing::Action::SaveForVerse} />
            <PasteField label={Message::PasteReplay} action={|text| importing::Action::Text(text).into()} />
            <Note text={Message::ImportLimits} />
        </div>
    }
}
