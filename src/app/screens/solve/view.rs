use std::rc::Rc;

use yew::prelude::*;

use super::{Action, Solve, Step};
use crate::{
    app::{board::ShownBoard, screens, solver::SolverStatus},
    components::{
        BoardView, Button, Comparison, Note, Palette, PasteField, RoughNote, ShapePicker,
        SolverProgress, StudyHeader, use_dispatch, use_language,
    },
    engine::{Board, Spawn, tile_value},
    saves::Motion,
    text::{Message, TileValue},
};

#[derive(PartialEq, Properties)]
pub(crate) struct SolveProps {
    pub solve: Rc<Solve>,
    pub board: ShownBoard,
    pub motion: Motion,
    pub solver: SolverStatus,
}

#[component]
pub(crate) fn SolveScreen(
    &SolveProps {
        ref solve,
        ref board,
        motion,
        solver,
    }: &SolveProps,
) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let (position, odds, step) = (*solve.place.board, solve.place.odds, solve.place.step);
    let size = position.size();
    let best = solve.advice.as_deref().and_then(|advice| advice.best());
    let onpick = matches!(step, Step::Entering(_))
        .then(|| dispatch.reform(|cell| Action::PointAt(cell).into()));
    let prompt = |text: Message| html! { <p class="prompt">{ language.text(&text) }</p> };
    let task = match (step, &solve.advice, best) {
        (Step::Entering(_), ..) => html! {
            <>
                { prompt(Message::SolveEntering) }
                <Palette action={|exponent| Action::Enter(exponent).into()} />
                <div class="for-keyboards"><Note text={Message::SolveTyping} /></div>
                <Button class="primary" label={Message::SolveNow} action={Action::Solve} enabled={position.top_exponent() > 0} />
            </>
        },
        (Step::Landing, ..) => prompt(Message::SolveLanding),
        (Step::Moving, Some(advice), Some(best)) => html! {
            <>
                { prompt(Message::SolveBest { direction: best.played }) }
                <Button class="primary first-stop large" label={Message::SolvePlayed { direction: best.played }} action={screens::Action::Swipe(best.played)} />
                <Note text={Message::SolveOther} />
                <Comparison {advice} onmove={dispatch.reform(|direction| screens::Action::Swipe(direction).into())} />
                if solver.is_rough(size, best) {
                    <RoughNote text={Message::RoughAdvice} network={solver.network} />
                }
            </>
        },
        _ if position.is_dead() => prompt(Message::NoMoveLeft),
        _ => html! { <>{ prompt(Message::Thinking) }<SolverProgress {solver} /></> },
    };
    html! {
        <div class="screen study exercise solve">
            <StudyHeader title={Message::SolveMyBoard}>
                <Button label={Message::Undo} action={screens::Action::Undo} enabled={solve.can_undo()} />
            </StudyHeader>
            <div class="stage">
                <BoardView board={board.clone()} {motion} arrow={best.map(|best| best.played)} {onpick}>
                    if step == Step::Landing {
                        <Landings board={position} />
                    }
                </BoardView>
            </div>
            <div class="pane">
                { task }
                <div class="buttons">
                    if !matches!(step, Step::Entering(_)) {
                        <Button label={Message::SolveCorrect} action={Action::PointAt(0)} />
                    }
                    <Button label={Message::SolveStartOver} action={Action::StartOver(size, odds)} />
                </div>
                <details>
                    <summary>{ language.text(&Message::BoardShape { shape: Message::shape(size, odds).into() }) }</summary>
                    <div class="stack">
                        <ShapePicker {size} {odds} action={|(size, odds)| Action::StartOver(size, odds).into()} />
                        <PasteField label={Message::PastePosition} action={|text| screens::Action::Paste(text).into()} />
                    </div>
                </details>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct LandingsProps {
    board: Board,
}

/// A 2 and a 4 on each empty cell, so that one tap says both what came and where.
#[component]
fn Landings(LandingsProps { board }: &LandingsProps) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let first_empty = board.empty_cells().next();
    let choice = |cell: usize, exponent: u8| {
        let (row, col) = board.size().locate(cell);
        html! {
            <button
                class={classes!((Some(cell) == first_empty && exponent == 1).then_some("first-stop"))}
                aria-label={language.text(&Message::SaidNewTile { tile: TileValue(exponent), row: row + 1, col: col + 1 })}
                onclick={dispatch.reform(move |_| Action::Land(Spawn { cell: cell as u8, exponent }).into())}
            >
                { tile_value(exponent) }
            </button>
        }
    };
    html! {
        <div class="landings">
            for (cell, &exponent) in board.cells().iter().enumerate() {
                <div>if exponent == 0 { { choice(cell, 1) }{ choice(cell, 2) } }</div>
            }
        </div>
    }
}
