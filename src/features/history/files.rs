use yew::prelude::*;

use crate::{
    components::{Icon, MenuItem, Note, PasteField},
    game::{Wish, use_dispatch},
    services::{Action, Effect, Route},
    text::Message,
};

#[component]
pub(super) fn Files() -> Html {
    let dispatch = use_dispatch();
    let pick_files = Action::anywhere((), |(), context| context.page.emit(Effect::PickFiles));
    html! {
        <div class="stack">
            <MenuItem icon={Icon::FOLDER} label={Message::IMPORT_FILE} about={Message::IMPORT_FILE_ABOUT} onclick={dispatch.sending(pick_files)} />
            <MenuItem icon={Icon::SAVE} label={Message::EXPORT_EVERYTHING} about={Message::EXPORT_EVERYTHING_ABOUT} onclick={dispatch.sending(Wish::Export)} />
            <PasteField label={Message::PASTE_REPLAY} onopen={dispatch.reform(Route::Text)} />
            <Note text={Message::IMPORT_LIMITS} />
        </div>
    }
}
