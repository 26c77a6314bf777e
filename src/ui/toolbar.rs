use yew::prelude::*;

use super::{
    icons::Icon,
    widgets::{Send, button, div, icon_button},
};
use crate::{
    saves::Category,
    state::{Action, Panel},
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub send: Send,
    pub category: Category,
    pub has_aids: bool,
    pub can_hint: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub is_muted: bool,
}

#[component]
pub(super) fn Toolbar(props: &Props) -> Html {
    let Props { send, category, .. } = props;
    let aid = |icon, label, action, is_enabled| {
        props
            .has_aids
            .then(|| icon_button(send, icon, label, action).enabled(is_enabled))
    };
    let speaker = if props.is_muted {
        Icon::MUTED
    } else {
        Icon::SOUND
    };
    div("toolbar")
        .maybe(aid(Icon::HINT, "Hint", Action::Hint, props.can_hint))
        .maybe(aid(Icon::UNDO, "Undo", Action::Undo, props.can_undo))
        // Only a practice game can have anything to redo.
        .maybe(aid(Icon::REDO, "Redo", Action::Redo, props.can_redo).filter(|_| !category.ranked))
        .child(button(
            send,
            "new-game",
            "New game",
            Action::NewGame(category.size, category.odds),
        ))
        .child(icon_button(send, speaker, "Mute", Action::ToggleMute).pressed(props.is_muted))
        .child(
            icon_button(send, Icon::MENU, "Menu", Action::Open(Panel::Menu))
                .attr("aria-haspopup", "dialog"),
        )
        .into()
}
