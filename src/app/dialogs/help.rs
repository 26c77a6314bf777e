use yew::prelude::*;

use crate::{
    app::{navigation::Action, route::DialogRoute},
    components::{Icon, MenuItem, Note, use_language},
    text::Message,
};

#[component]
pub(super) fn HelpView() -> Html {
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
            <p>{ language.text(&Message::HelpRules) }</p>
            <MenuItem icon={Icon::BOOK} label={Message::Lessons} about={Message::LessonsAbout} action={Action::Open(DialogRoute::Learn)} />
            <div class="stack for-keyboards">
                <dl class="table">
                    for (keys, meaning) in keys {
                        <div><dt>{ keys }</dt><dd>{ language.text(&meaning) }</dd></div>
                    }
                </dl>
                <Note text={Message::HelpLayout} />
            </div>
            <Note text={Message::HelpPad} />
            <Note text={Message::HelpCredit} />
        </div>
    }
}
