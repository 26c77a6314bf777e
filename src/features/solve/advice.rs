//! The best move, and how the others compare with it.

use std::rc::Rc;

use game2048_rules::{
    engine::Direction,
    rounding::{percent, rounded},
};
use game2048_solver::{
    review::{Advice, Judgement, Worth},
    solver::Basis,
};
use yew::prelude::*;

use crate::{
    components::{Button, Comparison, Note, nothing, use_language},
    game,
    reducer::use_dispatch,
    services::{Exact, ExactSection, SolverStatus},
    text::Message,
};

#[derive(PartialEq, Properties)]
pub(super) struct RatingsProps {
    pub advice: Rc<Advice>,
    pub exact: Exact,
    /// Whether the next step is to make the move in another game.
    pub is_following: bool,
    /// Whether the position may have been misread from its picture.
    pub has_doubts: bool,
    pub solver: SolverStatus,
}

#[component]
pub(super) fn Ratings(
    &RatingsProps {
        ref advice,
        ref exact,
        is_following,
        has_doubts,
        solver,
    }: &RatingsProps,
) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    // An exact table takes the place of grades that are only approximate.
    let is_approximate = advice.best().is_some_and(Judgement::is_approximate);
    let table = exact
        .useful_chances()
        .filter(|_| is_approximate && exact.unrated.is_empty());
    let advice = table.unwrap_or(advice);
    let Some(best) = advice.best() else {
        return nothing();
    };
    let numbers: Vec<Message> = Direction::AS_KEYS
        .into_iter()
        .filter_map(|direction| number(advice.of(direction)?))
        .collect();
    let direction = best.played;
    html! {
        <div class="ratings">
            <p class="prompt">{ language.text(&Message::solve_best(direction)) }</p>
            if has_doubts {
                <Note text={Message::ADVICE_IN_DOUBT} />
            }
            if is_following {
                <Button class="primary first-stop large" label={Message::solve_played(direction)} onclick={dispatch.sending(game::Msg::Swipe(direction))} />
                <Note text={Message::SOLVE_OTHER} />
            }
            <Comparison {advice} onmove={dispatch.reform(game::Msg::Swipe)} />
            <ExactSection exact={exact.clone()} {solver} />
            <ul class="reasons">
                for reason in Message::reasons(advice).iter().filter(|_| table.is_none()) {
                    <li>{ language.text(reason) }</li>
                }
            </ul>
            if best.is_approximate() {
                <Note text={Message::GRADES_APPROXIMATE} />
            }
            if !numbers.is_empty() {
                <details>
                    <summary>{ language.text(&Message::SOLVE_NUMBERS) }</summary>
                    <ul class="numbers">
                        for number in &numbers {
                            <li>{ language.text(number) }</li>
                        }
                    </ul>
                </details>
            }
        </div>
    }
}

/// What a move is worth to the solver. An exact chance is on the screen already.
fn number(judgement: &Judgement) -> Option<Message> {
    let Worth::ToSolver {
        played,
        best,
        basis,
        are_points,
        ..
    } = judgement.worth
    else {
        return None;
    };
    let direction = judgement.played;
    Some(match (are_points, basis) {
        (true, Basis::Exact) => Message::ratings_exact(direction, played.round() as u64),
        (true, _) => Message::ratings_expected(direction, rounded(played)),
        (false, _) => Message::ratings_share(
            direction,
            percent(if best > 0.0 { played / best } else { 1.0 }),
        ),
    })
}
