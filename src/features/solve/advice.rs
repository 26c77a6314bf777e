//! The best move, and how the others compare with it.

use std::rc::Rc;

use game2048_rules::rounding::rounded;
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
    pub solver: SolverStatus,
}

#[component]
pub(super) fn Ratings(
    &RatingsProps {
        ref advice,
        ref exact,
        is_following,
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
    let basis = match best.worth {
        Worth::ToSolver {
            best,
            basis: Basis::Exact,
            ..
        } => Some(Message::ratings_exact(rounded(best))),
        Worth::ToSolver {
            best,
            basis: Basis::Network,
            is_sure: true,
            are_points,
            ..
        } => are_points.then(|| Message::ratings_expected(rounded(best))),
        Worth::Exactly(_) => None,
        _ => Some(Message::GRADES_APPROXIMATE),
    };
    let direction = best.played;
    html! {
        <div class="ratings">
            <p class="prompt">{ language.text(&Message::solve_best(direction)) }</p>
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
            if let Some(text) = basis {
                <Note {text} />
            }
        </div>
    }
}
