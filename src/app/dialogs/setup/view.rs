use yew::prelude::*;

use super::{Action, Setup};
use crate::{
    app::current,
    components::{Button, Note, ShapePicker},
    text::Message,
};

#[derive(PartialEq, Properties)]
pub(crate) struct SetupProps {
    pub setup: Setup,
}

#[component]
pub(crate) fn SetupView(props: &SetupProps) -> Html {
    let Setup { size, odds } = props.setup;
    html! {
        <div class="stack">
            <ShapePicker {size} {odds} action={|(size, odds)| Action::Pick(size, odds).into()} />
            <Button
                class="primary"
                label={Message::StartGame { shape: Message::shape(size, odds).into() }}
                action={current::Action::NewGame(size, odds)}
            />
            <Note text={Message::GameGoesToHistory} />
        </div>
    }
}
