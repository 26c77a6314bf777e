use std::rc::Rc;

use yew::prelude::*;

use super::{Msg, ON_HABIT, Puzzles, Set, model::Origin};
use crate::{
    components::{Arrows, BoardView, Button, Feedback, SideBySide, Tone, use_language},
    game,
    reducer::use_dispatch,
    saves::{Motion, NextStep},
    services::{NextStepButton, SolverStatus, StudyHeader, Thinking, ViewContext},
    text::Message,
};

impl Puzzles {
    pub(super) fn draw(
        &self,
        &ViewContext {
            play,
            notebook,
            env,
            solver,
            ..
        }: &ViewContext,
    ) -> Html {
        let due = notebook.due_cards(env.today().0).count();
        html! { <PuzzlesScreen puzzles={Rc::new(self.clone())} {due} step={self.set.step_after(notebook)} motion={play.settings().motion} {solver} /> }
    }
}

#[derive(PartialEq, Properties)]
struct PuzzlesProps {
    puzzles: Rc<Puzzles>,
    /// How many of the player's own puzzles are due.
    due: usize,
    /// What follows the puzzle, if it is the last of its set.
    step: Option<NextStep>,
    motion: Motion,
    solver: SolverStatus,
}

#[component]
fn PuzzlesScreen(
    &PuzzlesProps {
        ref puzzles,
        due,
        step,
        motion,
        solver,
    }: &PuzzlesProps,
) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let puzzle = puzzles.puzzle.as_deref();
    let is_right = puzzle.and_then(|puzzle| puzzle.is_right());
    let state = puzzle.map(|_| match is_right {
        None => "asking",
        Some(true) => "right",
        Some(false) => "wrong",
    });
    let pane = match (puzzle, is_right) {
        (None, _) => html! { <Thinking {solver} /> },
        (Some(puzzle), None) => {
            let origin = match puzzle.origin {
                Origin::MadeUp => Message::PUZZLE_NEW,
                Origin::Collection => Message::puzzle_from_play(due.max(1)),
                Origin::Review => Message::puzzle_from_play(0),
            };
            html! { <><Feedback title={Message::PUZZLE_PROMPT} sentences={puzzle.conditions().into_iter().chain([origin]).collect::<Vec<_>>()} /><Arrows onmove={dispatch.reform(game::Msg::Swipe)} /></> }
        }
        (Some(puzzle), Some(is_right)) => html! {
            <>
                <Feedback
                    tone={if is_right { Tone::Right } else { Tone::Wrong }}
                    title={if is_right { Message::PUZZLE_RIGHT } else { Message::PUZZLE_WRONG }}
                    sentences={puzzle.feedback()}
                />
                <div class="buttons">
                    <Button label={Message::TRY_AGAIN} onclick={dispatch.sending(Msg::TryAgain)} />
                    if let Some(step) = step {
                        <NextStepButton class="primary first-stop" {step} />
                    } else {
                        <Button class="primary first-stop" label={Message::NEXT} onclick={dispatch.sending(Msg::Next)} />
                    }
                </div>
                if let Some(judgement) = puzzle.answer.filter(|_| !is_right) {
                    <SideBySide {judgement} board={puzzle.card.board} />
                }
            </>
        },
    };
    html! {
        <div class="screen study exercise" data-puzzle={state}>
            <StudyHeader title={Message::PUZZLES}>
                if let Set::OnHabit { done, .. } = puzzles.set {
                    <p class="tally">{ language.text(&Message::task_number(done + 1, ON_HABIT)) }</p>
                } else if puzzles.set == Set::Endless && puzzles.tried > 0 {
                    <p class="tally">{ language.text(&Message::puzzle_tally(puzzles.right, puzzles.tried)) }</p>
                }
            </StudyHeader>
            <div class="stage">
                <BoardView board={puzzles.board.clone()} {motion} locked_from={puzzle.and_then(|puzzle| puzzle.locked_from())} />
            </div>
            <div class="pane">{ pane }</div>
        </div>
    }
}
