//! How far the solver has got, and what its answer rests on.

use yew::prelude::*;

use crate::{
    components::{Button, ExactChances, Failure, Note, ProgressBar, nothing, use_language},
    game::use_dispatch,
    services::{Exact, NetworkStatus, SolverStatus, solver},
    text::{Message, TileValue},
};

#[derive(PartialEq, Properties)]
pub(crate) struct SolverProps {
    pub solver: SolverStatus,
}

/// A bar, while the solver, a table or the network is on its way, or else why no answer has come.
#[component]
pub(crate) fn SolverProgress(SolverProps { solver }: &SolverProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        if let Some((cause, (label, remedy))) = solver.fault.map(|fault| (fault.message(), fault.remedy())) {
            <Failure {cause} {label} onclick={dispatch.sending(remedy)} />
        } else if let Some(percent) = solver.download {
            <ProgressBar label={Message::LOADING_SOLVER} done={usize::from(percent)} />
        } else if let Some(percent) = solver.table {
            <ProgressBar label={Message::BUILDING_TABLE} done={usize::from(percent)} />
        } else if let NetworkStatus::Loading(percent) = solver.network {
            <ProgressBar label={Message::LOADING_FULL_SOLVER} done={usize::from(percent)} />
        } else {
            { nothing() }
        }
    }
}

/// The same, with a word for the wait.
#[component]
pub(crate) fn Thinking(&SolverProps { solver }: &SolverProps) -> Html {
    let language = use_language();
    html! {
        <>
            if solver.fault.is_none() {
                <p class="thinking">{ language.text(&Message::THINKING) }</p>
            }
            <SolverProgress {solver} />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct RoughNoteProps {
    pub text: Message,
    pub network: NetworkStatus,
}

/// Marks a result that was made without the network, with a way to get it where there is one.
#[component]
pub(crate) fn RoughNote(RoughNoteProps { text, network }: &RoughNoteProps) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    html! {
        <div class="rough">
            <p>{ language.text(text) }</p>
            if let NetworkStatus::Loading(percent) = *network {
                <ProgressBar label={Message::LOADING_FULL_SOLVER} done={usize::from(percent)} />
            } else if matches!(network, NetworkStatus::Unasked | NetworkStatus::Withheld | NetworkStatus::NotDownloaded) {
                <Button label={Message::GET_FULL_SOLVER} onclick={dispatch.sending(solver::Action::GetNetwork)} />
            }
        </div>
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
    match (exact.exercise, exact.chances.answer()) {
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
