//! Text and numbers that are only read.

use yew::prelude::*;

use super::{Glyph, Icon, nothing, use_language};
use crate::{saves::Standing, text::Message};

#[derive(PartialEq, Properties)]
pub(crate) struct NoteProps {
    pub text: Message,
}

#[component]
pub(crate) fn Note(props: &NoteProps) -> Html {
    let language = use_language();
    html! { <p class="note">{ language.text(&props.text) }</p> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct StandingLabelProps {
    pub standing: Standing,
    /// Whether to show the mark "No help", which only a game with no label can have.
    #[prop_or_default]
    pub is_unhelped: bool,
}

#[component]
pub(crate) fn StandingLabel(props: &StandingLabelProps) -> Html {
    let language = use_language();
    match Message::standing(props.standing) {
        Some(label) => html! { <span class="standing">{ language.text(&label) }</span> },
        None if props.is_unhelped => html! {
            <span class="no-help"><Glyph icon={Icon::TICK} />{ language.text(&Message::NO_HELP) }</span>
        },
        None => nothing(),
    }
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
