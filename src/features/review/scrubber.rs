use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Msg;
use crate::{
    components::{percentage, short_value, use_language},
    reducer::use_dispatch,
    text::Message,
};

/// Labels closer than this, in thousandths of the width, would run into each other.
const LABEL_GAP: u64 = 80;

#[derive(PartialEq, Properties)]
pub(super) struct ScrubberProps {
    pub moves: usize,
    pub total: usize,
    pub milestones: Rc<[(usize, u8)]>,
    /// A chart, which the slider then lies over.
    #[prop_or_default]
    pub children: Children,
}

/// A slider over the moves, with a mark at each new top tile.
#[component]
pub(super) fn Scrubber(props: &ScrubberProps) -> Html {
    let language = use_language();
    let oninput = use_dispatch().reform(|event: InputEvent| {
        Msg::Seek(
            event
                .target_unchecked_into::<HtmlInputElement>()
                .value_as_number() as usize,
        )
    });
    // Labels are given from the highest tile down, so that it is the small ones that go without.
    let mut last_label = u64::MAX;
    let marks = props.milestones.iter().rev().map(|&(moves, exponent)| {
        let place = moves as u64 * 1000 / props.total as u64;
        let has_label = place + LABEL_GAP <= last_label;
        if has_label {
            last_label = place;
        }
        let x = percentage(place);
        html! {
            <>
                <rect x={x.clone()} width="2" height="6" />
                if has_label {
                    <text {x} y="19">{ short_value(exponent) }</text>
                }
            </>
        }
    });
    html! {
        <div class={classes!("scrubber", (!props.children.is_empty()).then_some("charted"))}>
            { props.children.clone() }
            <input
                type="range"
                aria-label={language.text(&Message::MOVE_SLIDER)}
                max={props.total.to_string()}
                value={props.moves.to_string()}
                {oninput}
            />
            <svg class="marks" aria-hidden="true">{ for marks }</svg>
        </div>
    }
}
