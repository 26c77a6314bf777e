use yew::prelude::*;

use crate::{
    components::{Note, use_language},
    text::Message,
};

#[component]
pub(super) fn Controls() -> Html {
    let language = use_language();
    let keys = [
        (language.text(&Message::KeysMove), Message::KeysMoveMeaning),
        ("Z, Y".into(), Message::KeysUndoMeaning),
        ("T".into(), Message::Hint),
        ("P".into(), Message::Autoplay),
        ("M".into(), Message::Mute),
        (language.text(&Message::KeysLook), Message::KeysLookMeaning),
        ("R".into(), Message::KeysReadMeaning),
    ];
    html! {
        <div class="stack">
            <div class="stack for-keyboards">
                <dl class="table">
                    for (keys, meaning) in keys {
                        <div><dt>{ keys }</dt><dd>{ language.text(&meaning) }</dd></div>
                    }
                </dl>
                <Note text={Message::HelpLayout} />
            </div>
            <Note text={Message::HelpPad} />
        </div>
    }
}
