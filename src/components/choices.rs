use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::{hooks::use_click, use_dispatch, use_language};
use crate::{
    app::Action,
    engine::{Odds, Size},
    text::Message,
};

const USUAL_SIDES: std::ops::RangeInclusive<usize> = 3..=6;

/// One option of a [`Choice`].
#[derive(Clone, PartialEq)]
pub(crate) struct Pick {
    label: Message,
    is_chosen: bool,
    action: Action,
}

impl Pick {
    pub fn new(label: impl Into<Message>, is_chosen: bool, action: impl Into<Action>) -> Self {
        Self {
            label: label.into(),
            is_chosen,
            action: action.into(),
        }
    }

    /// An option for each of `values`, under its own name.
    pub fn each<T, A>(values: &[T], chosen: T, action: impl Fn(T) -> A) -> Vec<Self>
    where
        T: Copy + PartialEq + Into<Message>,
        A: Into<Action>,
    {
        values
            .iter()
            .map(|&value| Self::new(value, value == chosen, action(value)))
            .collect()
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct ChoiceProps {
    pub label: Message,
    pub options: Vec<Pick>,
}

/// One of a few, as a row of toggles. The one that is chosen does nothing.
#[component]
pub(crate) fn Choice(props: &ChoiceProps) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let label = language.text(&props.label);
    let option = |Pick {
                      label,
                      is_chosen,
                      action,
                  }: Pick| {
        let onclick = (!is_chosen).then(|| dispatch.reform(move |_| action.clone()));
        html! { <button aria-pressed={is_chosen.to_string()} {onclick}>{ language.text(&label) }</button> }
    };
    html! {
        <div class="choice" role="group" aria-label={label.clone()}>
            <span>{ label }</span>
            <div class="options">{ for props.options.iter().cloned().map(option) }</div>
        </div>
    }
}

/// The same as a list that unfolds, where there are many or there is little room.
#[component]
pub(crate) fn Select(ChoiceProps { label, options }: &ChoiceProps) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let actions: Vec<Action> = options.iter().map(|pick| pick.action.clone()).collect();
    let onchange = dispatch.filter_reform(move |event: Event| {
        let index = event
            .target_unchecked_into::<HtmlSelectElement>()
            .selected_index();
        actions.get(usize::try_from(index).ok()?).cloned()
    });
    html! {
        <select aria-label={language.text(label)} onchange={move |event| _ = onchange.emit(event)}>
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
    pub action: Action,
}

#[component]
pub(crate) fn Switch(props: &SwitchProps) -> Html {
    let language = use_language();
    let onclick = use_click(&props.action);
    html! {
        <button class="switch" role="switch" aria-checked={props.is_on.to_string()} {onclick}>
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
    pub action: Callback<(Size, Odds), Action>,
}

#[component]
pub(crate) fn ShapePicker(
    &ShapePickerProps {
        size,
        odds,
        ref action,
    }: &ShapePickerProps,
) -> Html {
    let language = use_language();
    let is_usual =
        odds == Odds::Classic && size.rows() == size.cols() && USUAL_SIDES.contains(&size.rows());
    // Or it would fold up under the finger that picks a usual shape in it.
    let is_unfolded = *use_memo((), |()| !is_usual);
    let square = |side: usize| {
        let square = Size::new(side, side).ok()?;
        Some(Pick::new(
            Message::shape(square, Odds::Classic),
            is_usual && square == size,
            action.emit((square, Odds::Classic)),
        ))
    };
    let side = |number: usize, resized: Result<Size, _>| {
        let resized = resized.unwrap_or(size);
        Pick::new(
            Message::Number { number },
            resized == size,
            action.emit((resized, odds)),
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
    let all_odds = Pick::each(&[Odds::Classic, Odds::Rare], odds, |odds| {
        action.emit((size, odds))
    });
    html! {
        <div class="stack">
            <Choice label={Message::BoardSize} options={USUAL_SIDES.filter_map(square).collect::<Vec<_>>()} />
            <details open={is_unfolded}>
                <summary>{ language.text(&Message::MoreWays) }</summary>
                <div class="stack">
                    <Choice label={Message::Rows} options={rows} />
                    <Choice label={Message::Columns} options={cols} />
                    <Choice label={Message::Odds} options={all_odds} />
                </div>
            </details>
        </div>
    }
}
