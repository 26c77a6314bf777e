use yew::prelude::*;

use crate::{
    components::{Button, Icon, IconButton},
    game::Msg,
    reducer::use_dispatch,
    saves::{Category, Settings},
    text::Message,
};

#[derive(PartialEq, Properties)]
pub(crate) struct ToolbarProps {
    pub category: Category,
    pub settings: Settings,
    pub is_ranked: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Slots for a button before Undo, which goes with the aids, and for one at the end.
    pub aid: Html,
    pub last: Option<Html>,
}

#[component]
pub(crate) fn Toolbar(props: &ToolbarProps) -> Html {
    let dispatch = use_dispatch();
    let &ToolbarProps {
        category, settings, ..
    } = props;
    html! {
        <div class="toolbar">
            <Button class="new-game" label={Message::NEW_GAME} onclick={dispatch.sending(Msg::NewGame(category.size, category.odds))} />
            if settings.aids {
                { props.aid.clone() }
                <IconButton icon={Icon::UNDO} label={Message::UNDO} onclick={dispatch.sending(Msg::Undo)} enabled={props.can_undo} />
                if props.can_redo || !props.is_ranked {
                    <IconButton icon={Icon::REDO} label={Message::REDO} onclick={dispatch.sending(Msg::Redo)} enabled={props.can_redo} />
                } else {
                    // The Redo button's place is kept, so that nothing moves when it comes.
                    <span class="icon" />
                }
            }
            <IconButton
                class="mute"
                icon={if settings.muted { Icon::MUTED } else { Icon::SOUND }}
                label={Message::MUTE}
                onclick={dispatch.sending(Msg::ChangeSettings(Settings { muted: !settings.muted, ..settings }))}
                pressed={settings.muted}
            />
            { props.last.clone() }
        </div>
    }
}
