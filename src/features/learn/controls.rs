use yew::prelude::*;

use crate::{
    components::{Note, use_language},
    text::Message,
};

#[component]
pub(super) fn Controls() -> Html {
    let language = use_language();
    let keys = [
        (
            language.text(&Message::KEYS_MOVE),
            Message::KEYS_MOVE_MEANING,
        ),
        ("Z, Y".into(), Message::KEYS_UNDO_MEANING),
        ("T".into(), Message::HINT),
        ("P".into(), Message::AUTOPLAY),
        ("N".into(), Message::NEW_GAME),
        ("M".into(), Message::MUTE),
        (
            language.text(&Message::KEYS_LOOK),
            Message::KEYS_LOOK_MEANING,
        ),
        ("R".into(), Message::KEYS_READ_MEANING),
    ];
    html! {
        <div class="stack">
            <div class="stack for-keyboards">
                <dl class="definitions">
                    for (keys, meaning) in keys {
                        <div><dt>{ keys }</dt><dd>{ language.text(&meaning) }</dd></div>
                    }
                </dl>
                <Note text={Message::HELP_LAYOUT} />
            </div>
            <Note text={Message::HELP_PAD} />
        </div>
    }
}
