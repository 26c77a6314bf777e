use std::rc::Rc;

use yew::prelude::*;

use super::{Action, LessonAttempt, tasks::Prospect};
use crate::{
    components::{Arrows, BoardView, Button, Feedback, Tone, use_language},
    game::{self, use_dispatch},
    saves::{Motion, Step},
    services::{NextStep, Scene, StudyHeader},
    text::Message,
};

impl LessonAttempt {
    pub(super) fn draw(&self, &Scene { play, .. }: &Scene) -> Html {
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
                <><Arrows onmove={dispatch.reform(game::Action::Swipe)} /><Button label={Message::SHOW_ME} onclick={dispatch.sending(Action::ShowMove)} /></>
            },
        ),
        Prospect::Done if attempt.is_finished() => (
            Tone::Right,
            html! { <NextStep class="primary first-stop" step={Step::Puzzles(lesson.habit)} /> },
        ),
        Prospect::Done => (
            Tone::Right,
            html! {
                <Button class="primary first-stop" label={Message::NEXT} onclick={dispatch.sending(Action::NextTask)} />
            },
        ),
        _ => (
            Tone::Wrong,
            html! {
                <Button class="primary first-stop" label={Message::TAKE_BACK} onclick={dispatch.sending(game::Action::Undo)} />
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
