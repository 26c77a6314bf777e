use super::palette::Palette;
use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use super::{
    Action, NewTiles, Place, Solve, Step,
    advice::Ratings,
    landings::Landings,
    picture::{DoubtMarks, DoubtQuestion, PictureButton, PictureFailure, Reading},
};
use crate::{
    components::{
        BoardView, Button, Choice, Icon, IconButton, Note, PasteField, Pick, Scores, ShapePicker,
        use_language,
    },
    game::{self, use_dispatch},
    saves::{Category, Motion},
    services::{Route, Scene, Screen, SolverStatus, StudyHeader, Thinking},
    text::{Message, TileValue},
};

impl Solve {
    pub(super) fn draw(
        &self,
        &Scene {
            play, solver, page, ..
        }: &Scene,
    ) -> Html {
        let best = play.best(Category {
            size: self.place.board.size(),
            odds: self.place.odds,
        });
        html! { <SolveScreen solve={Rc::new(self.clone())} {best} motion={play.settings().motion} {solver} is_outdated={page.is_outdated} /> }
    }
}

#[derive(PartialEq, Properties)]
struct SolveProps {
    solve: Rc<Solve>,
    best: u64,
    motion: Motion,
    solver: SolverStatus,
    is_outdated: bool,
}

impl From<NewTiles> for Message {
    fn from(new_tiles: NewTiles) -> Self {
        match new_tiles {
            NewTiles::Tapped => Self::NEW_TILES_TAPPED,
            NewTiles::Random => Self::NEW_TILES_RANDOM,
        }
    }
}

#[component]
fn SolveScreen(
    &SolveProps {
        ref solve,
        best,
        motion,
        solver,
        is_outdated,
    }: &SolveProps,
) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let Place {
        odds,
        step,
        new_tiles,
        ..
    } = solve.place;
    let (position, size) = (*solve.place.board, solve.place.board.size());
    let arrow = solve
        .advice
        .answer()
        .and_then(|advice| Some(advice.best()?.played));
    let onpick = matches!(step, Step::Entering(_)).then(|| dispatch.reform(Action::PointAt));
    let onpaste = dispatch.reform({
        let solve = solve.clone();
        move |text: String| {
            solve
                .paste(&text)
                .unwrap_or_else(|| Route::Text(text).into())
        }
    });
    let prompt = |text: Message| html! { <p class="prompt">{ language.text(&text) }</p> };
    let reading = solve.reading.as_ref();
    let pane = match step {
        _ if reading.is_some_and(|reading| reading.outcome.is_waiting()) => html! {
            <p class="thinking" role="status">{ language.text(&Message::READING_PICTURE) }</p>
        },
        Step::Entering(_) => html! {
            <>
                { prompt(Message::SOLVE_ENTERING) }
                <Palette onpick={dispatch.reform(Action::Enter)} />
                <div class="for-keyboards"><Note text={Message::SOLVE_TYPING} /></div>
                <Button class="primary" label={Message::SOLVE_NOW} onclick={dispatch.sending(Action::Solve)} enabled={position.top_exponent() > 0} />
                <div class="buttons">
                    <PictureButton />
                    <Button label={Message::USE_MY_GAME} onclick={dispatch.sending(Action::UseGame)} />
                    <Button label={Message::SOLVE_START_OVER} onclick={dispatch.sending(Action::StartOver)} />
                </div>
                <PasteField label={Message::PASTE_POSITION} onopen={onpaste} />
                <ShapePicker {size} {odds} onpick={dispatch.reform(|(size, odds)| Action::Reshape(size, odds))} />
            </>
        },
        Step::Landing => {
            let pick = |exponent| {
                Pick::new(
                    Message::tile(TileValue(exponent)),
                    exponent == solve.new_tile,
                    dispatch.sending(Action::ExpectTile(exponent)),
                )
            };
            html! { <>{ prompt(Message::SOLVE_LANDING) }<Choice label={Message::NEW_TILE} options={vec![pick(1), pick(2)]} /></> }
        }
        // Until the advice comes there is no button, as one would be where the last tap was.
        Step::Moving
            if solve.advice.answer().is_none() && !position.is_dead() && solver.fault.is_none() =>
        {
            html! { <Thinking {solver} /> }
        }
        Step::Moving => html! {
            <>
                if let Some(advice) = solve.advice.answer() {
                    <Ratings {advice} exact={solve.exact.clone()} is_following={new_tiles == NewTiles::Tapped && solve.doubts().is_empty()} {solver} />
                } else if position.is_dead() {
                    { prompt(Message::NO_MOVE_LEFT) }
                } else {
                    <Thinking {solver} />
                }
                <div class="buttons">
                    <Button label={Message::SOLVE_CORRECT} onclick={dispatch.sending(Action::PointAt(0))} />
                    <PictureButton />
                    <Button label={Message::SOLVE_START_OVER} onclick={dispatch.sending(Action::StartOver)} />
                </div>
                if !position.is_dead() {
                    <Choice label={Message::NEW_TILES} options={Pick::each(NewTiles::VARIANTS, new_tiles, dispatch.reform(Action::SetNewTiles))} />
                    <div class="buttons">
                        <Button label={Message::PLAY_FROM_HERE} onclick={dispatch.sending(Action::PlayOn)} />
                        <Button label={Message::SHARE_POSITION} onclick={dispatch.sending(Action::Share { has_goal: false })} />
                        <Button label={Message::SHARE_EXERCISE} onclick={dispatch.sending(Action::Share { has_goal: true })} />
                    </div>
                }
            </>
        },
    };
    html! {
        <div class="screen study exercise solve" data-moves={solve.tally.moves.to_string()} data-reading={reading.map(Reading::status)}>
            <StudyHeader title={Message::SOLVE_MY_BOARD}>
                if new_tiles == NewTiles::Random {
                    <Scores score={solve.tally.score} {best} />
                }
                <IconButton icon={Icon::UNDO} label={Message::UNDO} onclick={dispatch.sending(game::Action::Undo)} enabled={solve.can_undo()} />
            </StudyHeader>
            <div class={classes!("stage", solve.picture.is_some().then_some("pictured"))}>
                if let Some(picture) = &solve.picture {
                    <img src={picture.cutting.clone()} alt={language.text(&Message::YOUR_PICTURE)} />
                }
                <BoardView board={solve.board.clone()} {motion} {arrow} {onpick}>
                    if step == Step::Landing {
                        <Landings board={position} exponent={solve.new_tile} />
                    } else if !solve.doubts().is_empty() {
                        <DoubtMarks doubts={solve.doubts().to_vec()} {size} />
                    }
                </BoardView>
            </div>
            <div class="pane">
                if let Some((fault, source)) = reading.and_then(|reading| Some((reading.fault()?, reading.source.clone()))) {
                    <PictureFailure {fault} {source} {is_outdated} />
                }
                if let (Step::Moving, Some(&cell)) = (step, solve.doubts().first()) {
                    <DoubtQuestion {cell} {size} />
                }
                { pane }
            </div>
        </div>
    }
}
