use std::rc::Rc;

use yew::prelude::*;

use super::{
    Command, Speech,
    notices::{Kind, Msg, Notice},
    use_dispatch,
};
use crate::{
    components::{Button, Icon, IconButton, ProgressBar, use_language},
    text::Message,
};

#[derive(PartialEq, Properties)]
pub(crate) struct NoticeBarProps {
    pub notice: Option<Rc<Notice>>,
    pub progress: Option<(Message, u8)>,
}

#[component]
pub(crate) fn NoticeBar(NoticeBarProps { notice, progress }: &NoticeBarProps) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    html! {
        <div class="notices" aria-live="polite">
            if let Some((label, percent)) = progress {
                <div class="notice">
                    <ProgressBar label={label.clone()} done={usize::from(*percent)} />
                </div>
            } else if let Some(notice) = notice {
                // A new element for each notice, so that each is announced.
                <div key={Rc::as_ptr(notice).addr()} class={classes!("notice", (notice.kind != Kind::Status).then_some("alert"))}>
                    <p role={(notice.kind != Kind::Status).then_some("alert")}>
                        { language.sentences(&notice.sentences) }
                    </p>
                    if let Some((label, _)) = &notice.offer {
                        <Button label={label.clone()} onclick={dispatch.sending(Msg::Accept)} />
                    }
                    <IconButton icon={Icon::CLOSE} label={Message::DISMISS} onclick={dispatch.sending(Msg::Dismiss)} />
                </div>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct AnnouncerProps {
    pub speech: Speech,
}

/// What only a screen reader gets.
#[component]
pub(crate) fn Announcer(AnnouncerProps { speech }: &AnnouncerProps) -> Html {
    let mut text = use_language().sentences(&speech.sentences);
    if speech.is_repeat {
        text.push('\u{a0}');
    }
    html! { <p class="unseen" aria-live="polite" aria-atomic="true">{ text }</p> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct CommandButtonProps {
    pub command: Command,
    pub label: Message,
    /// With an icon, the label is only spoken.
    #[prop_or_default]
    pub icon: Option<Icon>,
    #[prop_or_default]
    pub pressed: Option<bool>,
    #[prop_or("quiet")]
    pub class: &'static str,
    #[prop_or(true)]
    pub enabled: bool,
}

/// A feature's button on the first screen. They share one component, as each would add to the first download.
#[component]
pub(crate) fn CommandButton(
    &CommandButtonProps {
        command,
        ref label,
        icon,
        pressed,
        class,
        enabled,
    }: &CommandButtonProps,
) -> Html {
    let (label, onclick) = (label.clone(), use_dispatch().sending(command));
    html! {
        if let Some(icon) = icon {
            <IconButton {icon} {label} {onclick} {pressed} {enabled} opens_dialog={command == Command::Menu} />
        } else {
            <Button {class} {label} {onclick} />
        }
    }
}
