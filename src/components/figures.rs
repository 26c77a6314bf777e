//! Text and numbers that are only read.

use yew::prelude::*;

use super::{Glyph, Icon, use_language};
use crate::text::Message;

#[derive(PartialEq, Properties)]
pub(crate) struct NoteProps {
    pub text: Message,
}

#[component]
pub(crate) fn Note(props: &NoteProps) -> Html {
    let language = use_language();
    html! { <p class="note">{ language.text(&props.text) }</p> }
}

/// The small honour of a game that had none.
#[component]
pub(crate) fn NoHelp() -> Html {
    let language = use_language();
    html! { <span class="no-help"><Glyph icon={Icon::TICK} />{ language.text(&Message::NO_HELP) }</span> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct FiguresProps {
    /// Names, and their values as they are written.
    pub entries: Vec<(Message, String)>,
}

#[component]
pub(crate) fn Figures(props: &FiguresProps) -> Html {
    let language = use_language();
    html! {
        <dl class="figures">
            for (name, value) in &props.entries {
                <div><dt>{ language.text(name) }</dt><dd>{ value }</dd></div>
            }
        </dl>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct BarProps {
    pub percent: u8,
}

/// A bar that the text beside it already spells out.
#[component]
pub(crate) fn Bar(&BarProps { percent }: &BarProps) -> Html {
    html! {
        <svg class="bar" aria-hidden="true"><rect width={format!("{percent}%")} height="100%" /></svg>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct PercentBarProps {
    pub percent: u8,
    /// What the bar shows a share of.
    pub children: Html,
}

#[component]
pub(crate) fn PercentBar(
    &PercentBarProps {
        percent,
        ref children,
    }: &PercentBarProps,
) -> Html {
    let language = use_language();
    html! {
        <div class="percent-bar">
            { children.clone() }
            <Bar {percent} />
            <span>{ language.text(&Message::percent(percent)) }</span>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct ProgressBarProps {
    pub label: Message,
    pub done: usize,
    #[prop_or(100)]
    pub total: usize,
}

#[component]
pub(crate) fn ProgressBar(props: &ProgressBarProps) -> Html {
    let label = use_language().text(&props.label);
    html! {
        <label class="progress">
            <span>{ label }</span>
            <progress max={props.total.max(1).to_string()} value={props.done.to_string()} />
        </label>
    }
}
