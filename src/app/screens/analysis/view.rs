use std::rc::Rc;

use yew::prelude::*;

use super::{Action, Analysis, Mode, Rating};
use crate::{
    app::{board::ShownBoard, screens, sharing, solver::SolverStatus},
    components::{
        BoardView, Button, Choice, Comparison, ExactSection, Note, Palette, PasteField, Pick,
        RoughNote, Scores, ShapePicker, SolverProgress, StudyHeader, nothing, use_dispatch,
        use_language,
    },
    engine::Size,
    review::{Advice, Worth},
    rounding::rounded,
    saves::Motion,
    solver::Basis,
    text::Message,
};

#[derive(PartialEq, Properties)]
pub(crate) struct AnalysisProps {
    pub analysis: Rc<Analysis>,
    pub board: ShownBoard,
    pub best: u64,
    pub motion: Motion,
    pub solver: SolverStatus,
}

#[component]
pub(crate) fn AnalysisScreen(props: &AnalysisProps) -> Html {
    let &AnalysisProps {
        ref analysis,
        motion,
        solver,
        ..
    } = props;
    let dispatch = use_dispatch();
    let &Analysis {
        ref position,
        mode,
        brush,
        ..
    } = &**analysis;
    let (size, is_editing) = (position.board.size(), mode == Mode::Editing);
    let onpick = is_editing.then(|| dispatch.reform(|cell| Action::Paint(Some(cell)).into()));
    let arrow = match &analysis.rating {
        Rating::Shown(advice) if !is_editing => advice.best().map(|best| best.played),
        _ => None,
    };
    let modes = vec![
        Pick::new(Message::ModeEdit, is_editing, Action::SetEditing(true)),
        Pick::new(Message::ModeMove, !is_editing, Action::SetEditing(false)),
    ];
    let rating = match &analysis.rating {
        Rating::Shown(advice) => html! { <Ratings {advice} {size} {solver} /> },
        Rating::Asked(_) => {
            html! { <div class="ratings"><Note text={Message::Thinking} /><SolverProgress {solver} /></div> }
        }
        Rating::None if position.board.top_exponent() == 0 => {
            html! { <Note text={Message::HowToEdit} /> }
        }
        Rating::None if position.board.is_dead() => html! { <Note text={Message::NoMoveLeft} /> },
        Rating::None => html! {},
    };
    html! {
        <div class="screen study analysis">
            <StudyHeader title={Message::Analysis}>
                <Scores score={position.score} best={props.best}  />
            </StudyHeader>
            <div class="stage">
                <BoardView board={props.board.clone()} {motion} {arrow} {onpick} />
            </div>
            <div class="transport" data-moves={position.moves.to_string()}>
                <Choice label={Message::Mode} options={modes} />
                <Button label={Message::Undo} action={screens::Action::Undo} enabled={analysis.can_undo()} />
            </div>
            <div class="pane">
                if is_editing {
                    <Palette chosen={brush} action={|exponent| Action::PickBrush(exponent).into()} />
                }
                <ExactSection exact={analysis.exact.clone()} {solver} />
                { rating }
                if is_editing {
                    <section>
                        <div class="buttons">
                            <Button label={Message::Clear} action={Action::Clear} />
                            <Button
                                label={Message::UseMyGame}
                                action={Action::UseGame}
                            />
                        </div>
                        <PasteField label={Message::PastePosition} action={|text| screens::Action::Paste(text).into()} />
                        <ShapePicker {size} odds={position.odds} action={|(size, odds)| Action::Reshape(size, odds).into()} />
                    </section>
                }
                if !position.board.is_dead() && position.board.top_exponent() > 0 {
                    <div class="buttons">
                        <Button label={Message::PlayFromHere} action={Action::PlayOn} />
                        <Button label={Message::SharePosition} action={sharing::Action::Position} />
                        <Button label={Message::ShareExercise} action={sharing::Action::Goal} />
                    </div>
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RatingsProps {
    advice: Rc<Advice>,
    size: Size,
    solver: SolverStatus,
}

#[component]
fn Ratings(
    &RatingsProps {
        ref advice,
        size,
        solver,
    }: &RatingsProps,
) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let Some(best) = advice.best() else {
        return nothing();
    };
    let others = advice
        .moves
        .iter()
        .flatten()
        .filter(|judgement| judgement.played != best.played);
    let basis = match best.worth {
        Worth::ToSolver {
            best,
            basis: Basis::Exact,
            ..
        } => Message::RatingsExact {
            points: rounded(best),
        },
        Worth::ToSolver {
            best,
            basis: Basis::Network,
            ..
        } => Message::RatingsExpected {
            points: rounded(best),
        },
        _ => Message::RatingsApproximate,
    };
    html! {
        <div class="ratings">
            <Comparison {advice} onmove={dispatch.reform(|direction| Action::Move(direction).into())} />
            <ul class="reasons">
                for judgement in std::iter::once(best).chain(others) {
                    <li>{ language.text(&judgement.into()) }</li>
                }
            </ul>
            if solver.is_rough(size, best) {
                <RoughNote text={Message::RoughAdvice} network={solver.network} />
            } else {
                <Note text={basis} />
            }
        </div>
    }
}
