use yew::prelude::*;

use super::{Action, Aid};
use crate::{
    app::{self, current, navigation, route::DialogRoute, screens, use_dispatch},
    components::{Button, Icon, IconButton},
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
}

#[component]
pub(super) fn Toolbar(props: &ToolbarProps) -> Html {
    let dispatch = use_dispatch();
    let &ToolbarProps {
        category, settings, ..
    } = props;
    html! {
        <div class="toolbar">
            <Button class="new-game" label={Message::NEW_GAME} onclick={dispatch.sending(current::Action::NewGame(category.size, category.odds))} />
            if settings.aids {
                <IconButton
                    icon={Icon::HINT}
                    label={Message::HINT}
                    onclick={dispatch.sending(if props.keeps_hinting { Action::KeepHinting(false) } else { Action::Use(Aid::Hint) })}
                    pressed={props.keeps_hinting.then_some(true)}
                    enabled={props.can_hint}
                />
                <IconButton icon={Icon::UNDO} label={Message::UNDO} onclick={dispatch.sending(screens::Action::Undo)} enabled={props.can_undo} />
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
                onclick={dispatch.sending(app::Action::ChangeSettings(Settings { muted: !settings.muted, ..settings }))}
                pressed={settings.muted}
            />
            <IconButton icon={Icon::MENU} label={Message::MENU} onclick={dispatch.sending(navigation::Action::Open(DialogRoute::Menu))} opens_dialog=true />
        </div>
    }
}
