//! What the solver has to say, on whichever screen.

use std::rc::Rc;

use game2048_rules::{engine::Direction, rounding::percent};
use game2048_solver::review::{Advice, Grade};
use yew::prelude::*;

use super::{Bar, Glyph, Icon, use_language};
use crate::text::Message;

/// Even the worst move has a sliver of a bar.
const SHORTEST_BAR: u8 = 3;

#[derive(PartialEq, Properties)]
pub(crate) struct ComparisonProps {
    pub advice: Rc<Advice>,
    pub onmove: Callback<Direction>,
}

/// The four moves side by side. Each is a button that plays it.
#[component]
pub(crate) fn Comparison(ComparisonProps { advice, onmove }: &ComparisonProps) -> Html {
    let language = use_language();
    let option = |direction: Direction| {
        let judgement = advice.of(direction);
        let is_choice = judgement.is_some_and(|judgement| judgement.best == direction);
        let (rating, fill) = match judgement {
            None => (Message::GRADE_BLOCKED, 0),
            Some(judgement) if judgement.grade == Grade::Best && !is_choice => {
                (Message::GRADE_AS_GOOD, 100)
            }
            Some(judgement) => (
                Message::grade_of(judgement),
                percent(1.0 - judgement.cost.sqrt()).max(SHORTEST_BAR),
            ),
        };
        html! {
            <button
                class={classes!("option", is_choice.then_some("choice-of-solver"))}
                data-grade={judgement.map_or("blocked", |judgement| judgement.grade.name())}
                aria-label={language.text(&Message::graded_move(direction, rating.clone().into()))}
                aria-disabled={judgement.is_none().then_some("true")}
                onclick={onmove.reform(move |_| direction)}
            >
                <Glyph icon={Icon::arrow(direction)} />
                <span>{ language.text(&rating) }</span>
                <Bar percent={fill} />
            </button>
        }
    };
    html! {
        <div
            class="comparison"
            role="group"
            aria-label={language.text(&Message::HOW_MOVES_COMPARE)}
            data-hint={advice.best().map(|best| best.played.name())}
        >
            { for Direction::AS_KEYS.map(option) }
        </div>
    }
}
