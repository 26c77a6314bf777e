use yew::prelude::*;

use crate::{
    components::{Icon, IconButton, use_language},
    reducer::use_dispatch,
    services::Navigate,
    text::Message,
};

#[derive(PartialEq, Properties)]
pub(crate) struct StudyHeaderProps {
    pub title: Message,
    /// What stands opposite the title.
    pub children: Html,
}

/// The top of every screen but the first.
#[component]
pub(crate) fn StudyHeader(StudyHeaderProps { title, children }: &StudyHeaderProps) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    html! {
        <div class="header">
            <div class="title">
                <IconButton icon={Icon::BACK} label={Message::BACK} onclick={dispatch.sending(Navigate::Back)} />
                <h1>{ language.text(title) }</h1>
            </div>
            { children.clone() }
        </div>
    }
}
