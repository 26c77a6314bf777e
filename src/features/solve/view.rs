use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use super::{
    Msg, NewTiles, Phase, Solve, SolveState,
    advice::Ratings,
    landings::Landings,
    palette::Palette,
    picture::{DoubtMarks, PictureButton, PictureFailure, Reading, SizeQuestion},
};
use crate::{
    components::{
        BoardView, Button, Choice, Icon, IconButton, Note, PasteField, Pick, Scores, ShapePicker,
        use_language,
    },
    game,
    reducer::use_dispatch,
    saves::{Category, Motion},
    services::{Navigate, ScreenModel, SolverStatus, StudyHeader, Thinking, ViewContext},
    text::Message,
};

impl Solve {
    pub(super) fn draw(
        &self,
        &ViewContext {
            play, solver, env, ..
        }: &ViewContext,
    ) -> Html {
        let best = play.best(Category {
            size: self.state.board.size(),
            odds: self.state.odds,
        });
        html! { <SolveScreen solve={Rc::new(self.clone())} {best} motion={play.settings().motion} {solver} is_outdated={env.is_outdated} /> }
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
    let SolveState {
        odds,
        phase,
        new_tiles,
        ..
    } = solve.state;
    let (position, size) = (*solve.state.board, solve.state.board.size());
    let arrow = solve
        .advice
        .answer()
        .filter(|_| !solve.picture.has_doubts())
        .and_then(|advice| Some(advice.best()?.played));
    let onpick = (phase != Phase::Landing).then(|| dispatch.reform(Msg::PointAt));
    let onpaste = dispatch.reform({
        let solve = solve.clone();
        move |text: String| {
            solve
                .paste(&text)
                .unwrap_or_else(|| Navigate::Text(text).into())
        }
    });
    let prompt = |text: Message| html! { <p class="prompt">{ language.text(&text) }</p> };
    let (reading, picture) = (solve.reading.as_ref(), &solve.picture);
    let has_doubts = picture.has_doubts();
    let chosen = solve.chosen_cell();
    let question = chosen.filter(|_| phase == Phase::Moving).map(|cell| {
        let (row, col) = size.locate(cell);
        let question = if picture.doubts.contains(&cell) {
            Message::which_tile
        } else {
            Message::correct_tile
        };
        question(row + 1, col + 1)
    });
    let pane = match phase {
        _ if reading.is_some_and(|reading| reading.outcome.is_waiting()) => html! {
            <p class="thinking" role="status">{ language.text(&Message::READING_PICTURE) }</p>
        },
        Phase::Entering(_) => html! {
            <>
                { prompt(Message::SOLVE_ENTERING) }
                <Palette onpick={dispatch.reform(Msg::Enter)} />
                <div class="for-keyboards"><Note text={Message::SOLVE_TYPING} /></div>
                <Button class="primary" label={Message::SOLVE_NOW} onclick={dispatch.sending(Msg::Solve)} enabled={position.top_exponent() > 0} />
                <div class="buttons">
                    <PictureButton />
                    <Button label={Message::USE_MY_GAME} onclick={dispatch.sending(Msg::UseGame)} />
                    <Button label={Message::START_OVER} onclick={dispatch.sending(Msg::StartOver)} />
                </div>
                <PasteField label={Message::PASTE_POSITION} onopen={onpaste} />
                <ShapePicker {size} {odds} onpick={dispatch.reform(|(size, odds)| Msg::Reshape(size, odds))} />
            </>
        },
        Phase::Landing => html! {
            <>{ prompt(Message::SOLVE_LANDING) }<Palette onpick={dispatch.reform(Msg::ExpectTile)} new_tile={solve.new_tile} /></>
        },
        // Until the advice comes there is no button, as one would be where the last tap was.
        Phase::Moving
            if solve.advice.answer().is_none() && !position.is_dead() && solver.fault.is_none() =>
        {
            html! { <Thinking {solver} /> }
        }
        Phase::Moving => html! {
            <>
                if let Some(advice) = solve.advice.answer() {
                    <Ratings {advice} exact={solve.exact.clone()} is_following={new_tiles == NewTiles::Tapped && !has_doubts} {has_doubts} {solver} />
                } else if position.is_dead() {
                    { prompt(Message::NO_MOVE_LEFT) }
                } else {
                    <Thinking {solver} />
                }
                if question.is_none() {
                    <Note text={Message::SOLVE_CORRECT} />
                }
                <div class="buttons">
                    <PictureButton />
                    <Button label={Message::START_OVER} onclick={dispatch.sending(Msg::StartOver)} />
                </div>
                if !position.is_dead() && !has_doubts {
                    <Choice label={Message::NEW_TILES} options={Pick::each(NewTiles::VARIANTS, new_tiles, dispatch.reform(Msg::SetNewTiles))} />
                    <div class="buttons">
                        <Button label={Message::PLAY_FROM_HERE} onclick={dispatch.sending(Msg::PlayOn)} />
                        <Button label={Message::SHARE_POSITION} onclick={dispatch.sending(Msg::Share { has_goal: false })} />
                        <Button label={Message::SHARE_EXERCISE} onclick={dispatch.sending(Msg::Share { has_goal: true })} />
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
                <IconButton icon={Icon::UNDO} label={Message::UNDO} onclick={dispatch.sending(game::Msg::Undo)} enabled={solve.can_undo()} />
            </StudyHeader>
            <div class={classes!("stage", picture.cutting.is_some().then_some("pictured"))}>
                if let Some(cutting) = &picture.cutting {
                    <img src={cutting.clone()} alt={language.text(&Message::YOUR_PICTURE)} />
                }
                <BoardView board={solve.board.clone()} {motion} {arrow} {onpick}>
                    if phase == Phase::Landing {
                        <Landings board={position} exponent={solve.new_tile} />
                    } else if !picture.doubts.is_empty() {
                        <DoubtMarks doubts={picture.doubts.clone()} {chosen} {size} />
                    }
                </BoardView>
            </div>
            <div class="pane">
                if let Some((fault, source)) = reading.and_then(|reading| Some((reading.fault()?, reading.source.clone()))) {
                    <PictureFailure {fault} {source} {is_outdated} />
                }
                if picture.is_size_doubted {
                    <SizeQuestion {size} />
                }
                if let Some(question) = &question {
                    <p class="prompt" role="status">{ language.text(question) }</p>
                    <Palette onpick={dispatch.reform(Msg::Enter)} />
                }
                { pane }
            </div>
        </div>
    }
}
