use yew::prelude::*;

use super::menu;
use crate::{
    components::{Icon, IconButton, Modal, use_language},
    game::use_dispatch,
    services::{Route, confirm},
    text::Message,
};

#[derive(PartialEq, Properties)]
pub(super) struct PanelProps {
    pub name: &'static str,
    pub title: Message,
    pub is_wide: bool,
    pub is_over_game: bool,
    pub notice: Html,
    pub children: Html,
}

/// The frame of whichever dialog is open.
#[component]
pub(super) fn Panel(props: &PanelProps) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let (name, title) = (props.name, language.text(&props.title));
    let is_under_menu = props.is_over_game && ![menu::NAME, confirm::NAME].contains(&name);
    html! {
        <Modal title={props.title.clone()} onclose={dispatch.sending(Route::CloseDialog)}>
            <div class={classes!("panel", props.is_wide.then_some("wide"))}>
                <div class="panel-head">
                    if is_under_menu {
                        <IconButton icon={Icon::BACK} label={Message::BACK_TO_MENU} onclick={dispatch.sending(Route::Dialog(menu::NAME))} />
                    }
                    <h2>{ &title }</h2>
                    <IconButton icon={Icon::CLOSE} label={Message::CLOSE} onclick={dispatch.sending(Route::CloseDialog)} />
                </div>
                { props.notice.clone() }
                // A new element for each dialog, so that each starts at its top.
                <div key={name} class="panel-body" tabindex="0" role="group" aria-label={title}>
                    { props.children.clone() }
                </div>
            </div>
        </Modal>
    }
}
