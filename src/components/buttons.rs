use yew::prelude::*;

use super::{Glyph, Icon, colour_rank, use_language};
use crate::text::Message;

/// Unlike `disabled`, this keeps the focus on a button that has just run out of work.
fn aria_disabled(is_enabled: bool) -> Option<&'static str> {
    (!is_enabled).then_some("true")
}

#[derive(PartialEq, Properties)]
pub(crate) struct ButtonProps {
    pub label: Message,
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or(true)]
    pub enabled: bool,
    /// A fuller label for screen readers, where the visible one is not enough by itself.
    #[prop_or_default]
    pub spoken: Option<Message>,
    #[prop_or_default]
    pub pressed: Option<bool>,
}

#[component]
pub(crate) fn Button(props: &ButtonProps) -> Html {
    let language = use_language();
    html! {
        <button
            class={props.class.clone()}
            aria-label={props.spoken.as_ref().map(|spoken| language.text(spoken))}
            aria-disabled={aria_disabled(props.enabled)}
            aria-pressed={props.pressed.map(|is_pressed| is_pressed.to_string())}
            onclick={props.enabled.then(|| props.onclick.clone())}
        >
            { language.text(&props.label) }
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct IconButtonProps {
    pub icon: Icon,
    pub label: Message,
    pub onclick: Callback<MouseEvent>,
    #[prop_or(true)]
    pub enabled: bool,
    #[prop_or_default]
    pub pressed: Option<bool>,
    #[prop_or_default]
    pub opens_dialog: bool,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub(crate) fn IconButton(props: &IconButtonProps) -> Html {
    let label = use_language().text(&props.label);
    html! {
        <button
            class={classes!("icon", props.class.clone())}
            aria-label={label.clone()}
            title={label}
            aria-disabled={aria_disabled(props.enabled)}
            aria-pressed={props.pressed.map(|is_pressed| is_pressed.to_string())}
            aria-haspopup={props.opens_dialog.then_some("dialog")}
            onclick={props.enabled.then(|| props.onclick.clone())}
        >
            <Glyph icon={props.icon} />
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct MenuItemProps {
    pub icon: Icon,
    pub label: Message,
    #[prop_or_default]
    pub about: Option<Message>,
    pub onclick: Callback<MouseEvent>,
}

/// A wide button with an icon, a name and perhaps a line about it.
#[component]
pub(crate) fn MenuItem(props: &MenuItemProps) -> Html {
    let language = use_language();
    html! {
        <button class="item" onclick={&props.onclick}>
            <Glyph icon={props.icon} />
            <span>
                <b>{ language.text(&props.label) }</b>
                if let Some(about) = &props.about {
                    <small>{ language.text(about) }</small>
                }
            </span>
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct TileButtonProps {
    pub exponent: u8,
    pub text: AttrValue,
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub spoken: Option<Message>,
    #[prop_or_default]
    pub pressed: Option<bool>,
}

/// A small button in a tile's colours.
#[component]
pub(crate) fn TileButton(props: &TileButtonProps) -> Html {
    let language = use_language();
    html! {
        <button
            class="chip"
            data-rank={colour_rank(props.exponent)}
            aria-label={props.spoken.as_ref().map(|spoken| language.text(spoken))}
            aria-pressed={props.pressed.map(|is_pressed| is_pressed.to_string())}
            onclick={&props.onclick}
        >
            { &props.text }
        </button>
    }
}
