use game2048_rules::engine::{Odds, Size};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::use_language;
use crate::text::Message;

const USUAL_SIDES: std::ops::RangeInclusive<usize> = 3..=6;

/// One option of a [`Choice`].
#[derive(Clone, PartialEq)]
pub(crate) struct Pick {
    label: Message,
    is_chosen: bool,
    onpick: Callback<()>,
}

impl Pick {
    pub fn new(label: impl Into<Message>, is_chosen: bool, onpick: Callback<()>) -> Self {
        Self {
            label: label.into(),
            is_chosen,
            onpick,
        }
    }

    /// An option for each of `values`, under its own name.
    pub fn each<T: Copy + PartialEq + Into<Message> + 'static>(
        values: &[T],
        chosen: T,
        onpick: Callback<T>,
    ) -> Vec<Self> {
        values
            .iter()
            .map(|&value| Self::new(value, value == chosen, onpick.reform(move |()| value)))
            .collect()
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct ChoiceProps {
    pub label: Message,
    pub options: Vec<Pick>,
}

/// A choice among a few options, as a row of toggles. The chosen one does nothing.
#[component]
pub(crate) fn Choice(props: &ChoiceProps) -> Html {
    let language = use_language();
    let label = language.text(&props.label);
    let option = |pick: &Pick| {
        let onclick = (!pick.is_chosen).then(|| pick.onpick.reform(|_| ()));
        html! { <button aria-pressed={pick.is_chosen.to_string()} {onclick}>{ language.text(&pick.label) }</button> }
    };
    html! {
        <div class="choice" role="group" aria-label={label.clone()}>
            <span>{ label }</span>
            <div class="options">{ for props.options.iter().map(option) }</div>
        </div>
    }
}

/// A choice as a list that unfolds, where there are many options or there is little room.
#[component]
pub(crate) fn Select(ChoiceProps { label, options }: &ChoiceProps) -> Html {
    let language = use_language();
    let picks = options.clone();
    let onchange = move |event: Event| {
        let index = event
            .target_unchecked_into::<HtmlSelectElement>()
            .selected_index();
        if let Some(pick) = picks.get(index as usize) {
            pick.onpick.emit(());
        }
    };
    html! {
        <select aria-label={language.text(label)} {onchange}>
            for pick in options {
                <option selected={pick.is_chosen}>{ language.text(&pick.label) }</option>
            }
        </select>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct SwitchProps {
    pub label: Message,
    pub about: Message,
    pub is_on: bool,
    pub onclick: Callback<MouseEvent>,
}

#[component]
pub(crate) fn Switch(props: &SwitchProps) -> Html {
    let language = use_language();
    html! {
        <button class="switch" role="switch" aria-checked={props.is_on.to_string()} onclick={&props.onclick}>
            <span>
                <b>{ language.text(&props.label) }</b>
                <small>{ language.text(&props.about) }</small>
            </span>
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct ShapePickerProps {
    pub size: Size,
    pub odds: Odds,
    pub onpick: Callback<(Size, Odds)>,
}

#[component]
pub(crate) fn ShapePicker(
    &ShapePickerProps {
        size,
        odds,
        ref onpick,
    }: &ShapePickerProps,
) -> Html {
    let language = use_language();
    let is_usual =
        odds == Odds::Classic && size.rows() == size.cols() && USUAL_SIDES.contains(&size.rows());
    // The list stays as it first was, or it would fold up under the finger that picks a usual shape in it.
    let is_unfolded = *use_memo((), |()| !is_usual);
    let square = |side: usize| {
        let square = Size::new(side, side).ok()?;
        Some(Pick::new(
            Message::shape(square, Odds::Classic),
            is_usual && square == size,
            onpick.reform(move |()| (square, Odds::Classic)),
        ))
    };
    let side = |number: usize, resized: Result<Size, _>| {
        let resized = resized.unwrap_or(size);
        Pick::new(
            Message::number(number),
            resized == size,
            onpick.reform(move |()| (resized, odds)),
        )
    };
    let sides = 2..=Size::MAX_PLAYABLE_SIDE;
    let rows: Vec<Pick> = sides
        .clone()
        .map(|rows| side(rows, Size::new(rows, size.cols())))
        .collect();
    let cols: Vec<Pick> = sides
        .map(|cols| side(cols, Size::new(size.rows(), cols)))
        .collect();
    let all_odds = Pick::each(
        &[Odds::Classic, Odds::Rare],
        odds,
        onpick.reform(move |odds| (size, odds)),
    );
    html! {
        <div class="stack">
            <Choice label={Message::BOARD_SIZE} options={USUAL_SIDES.filter_map(square).collect::<Vec<_>>()} />
            <details open={is_unfolded}>
                <summary>{ language.text(&Message::MORE_WAYS) }</summary>
                <div class="stack">
                    <Choice label={Message::ROWS} options={rows} />
                    <Choice label={Message::COLUMNS} options={cols} />
                    <Choice label={Message::ODDS} options={all_odds} />
                </div>
            </details>
        </div>
    }
}
