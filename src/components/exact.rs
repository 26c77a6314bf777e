//! Chances from an exact table.

use std::rc::Rc;

use game2048_rules::{engine::Direction, rounding::percent};
use game2048_solver::review::{Advice, Grade};
use yew::prelude::*;

use super::{Bar, Glyph, Icon, use_language};
use crate::text::{Fraction, Message};

#[derive(PartialEq, Properties)]
pub(crate) struct ExactChancesProps {
    pub advice: Rc<Advice>,
    pub title: Message,
    #[prop_or_default]
    pub played: Option<Direction>,
    /// Moves of which the table can say nothing.
    #[prop_or_default]
    pub unrated: Vec<Direction>,
}

#[component]
pub(crate) fn ExactChances(
    ExactChancesProps {
        advice,
        title,
        played,
        unrated,
    }: &ExactChancesProps,
) -> Html {
    let language = use_language();
    let option = |direction: Direction| {
        let is_rated = !unrated.contains(&direction);
        let judgement = advice.of(direction).filter(|_| is_rated);
        let chance = judgement
            .and_then(|judgement| judgement.exact_chance())
            .map(|chance| chance.after);
        let rating = chance.map_or(Message::GRADE_BLOCKED, |chance| {
            Message::exact_percent(Fraction(chance))
        });
        let is_best = judgement
            .is_some_and(|judgement| matches!(judgement.grade, Grade::Best | Grade::Forced));
        html! {
            <li
                class={classes!("option", is_best.then_some("choice-of-solver"), (*played == Some(direction)).then_some("played"))}
                data-grade={judgement.map_or("blocked", |judgement| judgement.grade.name())}
            >
                <Glyph icon={Icon::arrow(direction)} />
                <span class="unseen">{ language.text(&direction.into()) }</span>
                <span>if is_rated { { language.text(&rating) } } else { { "–" } }</span>
                <Bar percent={percent(chance.unwrap_or(0.0))} />
            </li>
        }
    };
    html! {
        <section class="exact">
            <h2>{ language.text(title) }</h2>
            <ul class="comparison">{ for Direction::AS_KEYS.map(option) }</ul>
        </section>
    }
}
