use yew::prelude::*;

use super::{Action, Setup};
use crate::{
    app::{current, use_dispatch},
    components::{Button, Note, ShapePicker},
    text::Message,
};

#[derive(PartialEq, Properties)]
pub(crate) struct SetupProps {
    pub setup: Setup,
}

#[component]
pub(crate) fn SetupView(props: &SetupProps) -> Html {
    let dispatch = use_dispatch();
    let Setup { size, odds } = props.setup;
    html! {
        <div class="stack">
            <ShapePicker {size} {odds} onpick={dispatch.reform(|(size, odds)| Action::Pick(size, odds))} />
            <Button
                class="primary"
                label={Message::start_game(Message::shape(size, odds).into())}
                onclick={dispatch.sending(current::Action::NewGame(size, odds))}
            />
            <Note text={Message::GAME_GOES_TO_HISTORY} />
        </div>
    }
}
