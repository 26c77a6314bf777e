use yew::prelude::*;

use super::use_dispatch;
use crate::{
    components::{Button, Icon, IconButton},
    game::{Action, Wish},
    saves::{Category, Settings},
    text::Message,
};

#[derive(PartialEq, Properties)]
pub(super) struct ToolbarProps {
    pub category: Category,
    pub settings: Settings,
    pub keeps_hinting: bool,
    pub is_ranked: bool,
    pub can_hint: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub has_menu: bool,
}

#[component]
pub(super) fn Toolbar(props: &ToolbarProps) -> Html {
    let dispatch = use_dispatch();
    let &ToolbarProps {
        category, settings, ..
    } = props;
    html! {
        <div class="toolbar">
            <Button class="new-game" label={Message::NEW_GAME} onclick={dispatch.sending(Action::NewGame(category.size, category.odds))} />
            if settings.aids {
                <IconButton
                    icon={Icon::HINT}
                    label={Message::HINT}
                    onclick={dispatch.sending(if props.keeps_hinting { Wish::StopHinting } else { Wish::Hint })}
                    pressed={props.keeps_hinting.then_some(true)}
                    enabled={props.can_hint}
                />
                <IconButton icon={Icon::UNDO} label={Message::UNDO} onclick={dispatch.sending(Action::Undo)} enabled={props.can_undo} />
                if props.can_redo || !props.is_ranked {
                    <IconButton icon={Icon::REDO} label={Message::REDO} onclick={dispatch.sending(Action::Redo)} enabled={props.can_redo} />
                } else {
                    // Its place is kept, so that nothing moves when it comes.
                    <span class="icon" />
                }
            }
            <IconButton
                class="mute"
                icon={if settings.muted { Icon::MUTED } else { Icon::SOUND }}
                label={Message::MUTE}
                onclick={dispatch.sending(Action::ChangeSettings(Settings { muted: !settings.muted, ..settings }))}
                pressed={settings.muted}
            />
            if props.has_menu {
                <IconButton icon={Icon::MENU} label={Message::MENU} onclick={dispatch.sending(Wish::Menu)} opens_dialog=true />
            }
        </div>
    }
}
