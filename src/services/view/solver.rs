//! How far the solver has got, and what its answer rests on.

use yew::prelude::*;

use crate::{
    components::{ExactChances, Failure, Note, ProgressBar, nothing, use_language},
    reducer::use_dispatch,
    services::{Exact, SolverStatus},
    text::{Message, TileValue},
};

#[derive(PartialEq, Properties)]
pub(crate) struct SolverProps {
    pub solver: SolverStatus,
}

/// A bar, while the solver or a table is on its way, or else why no answer has come.
#[component]
pub(crate) fn SolverProgress(SolverProps { solver }: &SolverProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        if let Some((cause, (label, remedy))) = solver.fault.map(|fault| (fault.message(), fault.remedy())) {
            <Failure {cause} {label} onclick={dispatch.sending(remedy)} />
        } else if let Some(download) = solver.download {
            <ProgressBar label={download.label()} done={usize::from(download.percent)} />
        } else if let Some(percent) = solver.table {
            <ProgressBar label={Message::BUILDING_TABLE} done={usize::from(percent)} />
        } else {
            { nothing() }
        }
    }
}

/// A [`SolverProgress`], with a word for a wait that has no bar.
#[component]
pub(crate) fn Thinking(&SolverProps { solver }: &SolverProps) -> Html {
    let language = use_language();
    html! {
        <>
            if solver.fault.is_none() && solver.download.is_none() {
                <p class="thinking">{ language.text(&Message::THINKING) }</p>
            }
            <SolverProgress {solver} />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct ExactProps {
    pub exact: Exact,
    pub solver: SolverStatus,
}

/// The chances of a position from a game, with what they assume.
#[component]
pub(crate) fn ExactSection(&ExactProps { ref exact, solver }: &ExactProps) -> Html {
    match (exact.exercise, exact.useful_chances()) {
        (Some(exercise), Some(advice)) => html! {
            <section>
                <ExactChances {advice} unrated={exact.unrated.clone()} title={Message::exact_chances(TileValue(exercise.goal))} />
                <Note text={Message::assumption(exercise.drill)} />
            </section>
        },
        _ if exact.chances.is_waiting() => html! { <SolverProgress {solver} /> },
        _ => nothing(),
    }
}
