use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use super::{Action, NewTiles, Solve, Step, advice::Ratings, landings::Landings};
use crate::{
    app::{
        parts::{SolverProgress, StudyHeader},
        route::SolveRoute,
        screens, sharing,
        solver::SolverStatus,
        use_dispatch,
    },
    components::{
        BoardView, Button, Choice, Icon, IconButton, Note, Palette, PasteField, Pick, Scores,
        ShapePicker, ShownBoard, use_language,
    },
    saves::Motion,
    text::Message,
};

#[derive(PartialEq, Properties)]
pub(crate) struct SolveProps {
    pub solve: Rc<Solve>,
    pub board: ShownBoard,
    pub best: u64,
    pub motion: Motion,
    pub solver: SolverStatus,
}

impl From<NewTiles> for Message {
    fn from(new_tiles: NewTiles) -> Self {
        match new_tiles {
            NewTiles::Tapped => Self::NewTilesTapped,
            NewTiles::Random => Self::NewTilesRandom,
        }
    }
}

#[component]
pub(crate) fn SolveScreen(
    &SolveProps {
        ref solve,
        ref board,
        best,
        motion,
        solver,
    }: &SolveProps,
) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let SolveRoute {
        odds,
        step,
        new_tiles,
        ..
    } = solve.place;
    let (position, size) = (*solve.place.board, solve.place.board.size());
    let arrow = solve
        .advice
        .as_deref()
        .and_then(|advice| Some(advice.best()?.played));
    let onpick = matches!(step, Step::Entering(_)).then(|| dispatch.reform(Action::PointAt));
    let prompt = |text: Message| html! { <p class="prompt">{ language.text(&text) }</p> };
    let pane = match step {
        Step::Entering(_) => html! {
            <>
                { prompt(Message::SolveEntering) }
                <Palette onpick={dispatch.reform(Action::Enter)} />
                <div class="for-keyboards"><Note text={Message::SolveTyping} /></div>
                <Button class="primary" label={Message::SolveNow} onclick={dispatch.sending(Action::Solve)} enabled={position.top_exponent() > 0} />
                <div class="buttons">
                    <Button label={Message::UseMyGame} onclick={dispatch.sending(Action::UseGame)} />
                    <Button label={Message::SolveStartOver} onclick={dispatch.sending(Action::StartOver)} />
                </div>
                <PasteField label={Message::PastePosition} onopen={dispatch.reform(screens::Action::Paste)} />
                <ShapePicker {size} {odds} onpick={dispatch.reform(|(size, odds)| Action::Reshape(size, odds))} />
            </>
        },
        Step::Landing => prompt(Message::SolveLanding),
        // Until the advice comes there is no button, as one would be where the last tap was.
        Step::Moving if solve.advice.is_none() && !position.is_dead() && solver.fault.is_none() => {
            html! {
                <>{ prompt(Message::Thinking) }<SolverProgress {solver} /></>
            }
        }
        Step::Moving => html! {
            <>
                if let Some(advice) = &solve.advice {
                    <Ratings {advice} exact={solve.exact.clone()} {size} {new_tiles} {solver} />
                } else if position.is_dead() {
                    { prompt(Message::NoMoveLeft) }
                }
                <div class="buttons">
                    <Button label={Message::SolveCorrect} onclick={dispatch.sending(Action::PointAt(0))} />
                    <Button label={Message::SolveStartOver} onclick={dispatch.sending(Action::StartOver)} />
                </div>
                if !position.is_dead() {
                    <Choice label={Message::NewTiles} options={Pick::each(NewTiles::VARIANTS, new_tiles, dispatch.reform(Action::SetNewTiles))} />
                    <div class="buttons">
                        <Button label={Message::PlayFromHere} onclick={dispatch.sending(Action::PlayOn)} />
                        <Button label={Message::SharePosition} onclick={dispatch.sending(sharing::Action::Position)} />
                        <Button label={Message::ShareExercise} onclick={dispatch.sending(sharing::Action::Goal)} />
                    </div>
                }
            </>
        },
    };
    html! {
        <div class="screen study exercise solve" data-moves={solve.tally.moves.to_string()}>
            <StudyHeader title={Message::SolveMyBoard}>
                if new_tiles == NewTiles::Random {
                    <Scores score={solve.tally.score} {best} />
                }
                <IconButton icon={Icon::UNDO} label={Message::Undo} onclick={dispatch.sending(screens::Action::Undo)} enabled={solve.can_undo()} />
            </StudyHeader>
            <div class="stage">
                <BoardView board={board.clone()} {motion} {arrow} {onpick}>
                    if step == Step::Landing {
                        <Landings board={position} />
                    }
                </BoardView>
            </div>
            <div class="pane">{ pane }</div>
        </div>
    }
}
