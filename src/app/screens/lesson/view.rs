use std::rc::Rc;

use yew::prelude::*;

use super::{Action, LessonAttempt, tasks::Prospect};
use crate::{
    app::{navigation, parts::StudyHeader, route::ScreenRoute, screens, use_dispatch},
    components::{Arrows, BoardView, Button, Feedback, ShownBoard, Tone, use_language},
    saves::Motion,
    text::Message,
};

#[derive(PartialEq, Properties)]
pub(crate) struct LessonProps {
    pub attempt: Rc<LessonAttempt>,
    pub board: ShownBoard,
    pub motion: Motion,
}

#[component]
pub(crate) fn LessonScreen(
    &LessonProps {
        ref attempt,
        ref board,
        motion,
    }: &LessonProps,
) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let lesson = attempt.lesson;
    let show = |route| navigation::Action::Show(route);
    let (tone, controls) = match attempt.prospect {
        Prospect::OnTrack(_) => (
            Tone::Plain,
            html! {
                <><Arrows onmove={dispatch.reform(screens::Action::Swipe)} /><Button label={Message::SHOW_ME} onclick={dispatch.sending(Action::ShowMove)} /></>
            },
        ),
        Prospect::Done if attempt.is_finished() => (
            Tone::Right,
            html! {
                <>
                    <Button label={Message::BACK_TO_GAME} onclick={dispatch.sending(show(ScreenRoute::Play))} />
                    if let Some(next) = lesson.next() {
                        <Button class="primary first-stop" label={Message::NEXT_LESSON} onclick={dispatch.sending(show(ScreenRoute::Lesson(next.habit, 0)))} />
                    } else {
                        <Button class="primary first-stop" label={Message::PUZZLES} onclick={dispatch.sending(show(ScreenRoute::Puzzles))} />
                    }
                </>
            },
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
                <Button class="primary first-stop" label={Message::TAKE_BACK} onclick={dispatch.sending(screens::Action::Undo)} />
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
                <BoardView board={board.clone()} {motion} arrow={attempt.shown_move()} />
            </div>
            <div class="pane">
                <Feedback {tone} title={attempt.task().prompt()} sentences={vec![attempt.feedback()]} />
                <div class="buttons">{ controls }</div>
                <p class={classes!("idea", (attempt.task_index == 0).then_some("new"))}>{ language.text(&Message::lesson_idea(lesson.habit)) }</p>
            </div>
        </div>
    }
}
