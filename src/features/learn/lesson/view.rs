use std::rc::Rc;

use yew::prelude::*;

use super::{LessonAttempt, Msg, tasks::Prospect};
use crate::{
    components::{Arrows, BoardView, Button, Feedback, Tone, use_language},
    game,
    reducer::use_dispatch,
    saves::{Motion, NextStep},
    services::{NextStepButton, StudyHeader, ViewContext},
    text::Message,
};

impl LessonAttempt {
    pub(super) fn draw(&self, &ViewContext { play, .. }: &ViewContext) -> Html {
        html! { <LessonScreen attempt={Rc::new(self.clone())} motion={play.settings().motion} /> }
    }
}

#[derive(PartialEq, Properties)]
struct LessonProps {
    attempt: Rc<LessonAttempt>,
    motion: Motion,
}

#[component]
fn LessonScreen(
    &LessonProps {
        ref attempt,
        motion,
    }: &LessonProps,
) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let lesson = attempt.lesson;

    let (tone, controls) = match attempt.prospect {
        Prospect::OnTrack(_) => (
            Tone::Plain,
            html! {
                <><Arrows onmove={dispatch.reform(game::Msg::Swipe)} /><Button label={Message::SHOW_ME} onclick={dispatch.sending(Msg::ShowMove)} /></>
            },
        ),
        Prospect::Done if attempt.is_finished() => (
            Tone::Right,
            html! { <NextStepButton class="primary first-stop" step={NextStep::Puzzles(lesson.habit)} /> },
        ),
        Prospect::Done => (
            Tone::Right,
            html! {
                <Button class="primary first-stop" label={Message::NEXT} onclick={dispatch.sending(Msg::NextTask)} />
            },
        ),
        _ => (
            Tone::Wrong,
            html! {
                <Button class="primary first-stop" label={Message::TAKE_BACK} onclick={dispatch.sending(game::Msg::Undo)} />
            },
        ),
    };
    let place = Message::task_number(attempt.task_index + 1, lesson.tasks.len());
    html! {
        <div class="screen study exercise">
            <StudyHeader title={Message::lesson(lesson.habit)}>
                <p class="tally">{ language.text(&place) }</p>
            </StudyHeader>
            <div class="stage">
                <BoardView board={attempt.board.clone()} {motion} arrow={attempt.shown_move()} />
            </div>
            <div class="pane">
                <Feedback {tone} title={attempt.task().prompt()} sentences={vec![attempt.feedback()]} />
                <div class="buttons">{ controls }</div>
                <p class={classes!("idea", (attempt.task_index == 0).then_some("new"))}>{ language.text(&Message::lesson_idea(lesson.habit)) }</p>
            </div>
        </div>
    }
}
