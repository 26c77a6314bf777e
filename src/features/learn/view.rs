//! The rules, and the way in to lessons, puzzles and drills.

use std::rc::Rc;

use game2048_solver::tables::{Drill, Exercise};
use strum::VariantArray;
use yew::prelude::*;

use super::{controls::Controls, drill::Deal, lesson::Lesson};
use crate::{
    components::{Icon, MenuItem, Note, use_language},
    reducer::use_dispatch,
    route::Route,
    saves::Notebook,
    services::NextStepButton,
    text::Message,
};

#[derive(PartialEq, Properties)]
pub(crate) struct LearnProps {
    pub notebook: Rc<Notebook>,
    pub today: u32,
    /// Learn was opened for its list of keys.
    pub shows_controls: bool,
}

#[component]
pub(crate) fn LearnView(
    LearnProps {
        notebook,
        today,
        shows_controls,
    }: &LearnProps,
) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let due = Message::puzzles_about(notebook.due_cards(*today).count());
    let lesson = |lesson: &Lesson| {
        let is_finished = notebook.has_finished(lesson.habit);
        html! {
            <MenuItem
                icon={if is_finished { Icon::TICK } else { Icon::BOOK }}
                label={Message::lesson(lesson.habit)}
                about={is_finished.then_some(Message::LESSON_DONE)}
                onclick={dispatch.sending(Route::Lesson { habit: lesson.habit, task: 0 })}
            />
        }
    };
    html! {
        <div class="stack">
            if let Some(step) = notebook.step().filter(|_| !shows_controls) {
                <NextStepButton class="primary" {step} />
            }
            <p>{ language.text(&Message::HELP_RULES) }</p>
            <details open={*shows_controls}>
                <summary>{ language.text(&Message::CONTROLS) }</summary>
                <Controls />
            </details>
            <section>
                <h3>{ language.text(&Message::LESSONS) }</h3>
                <div class="menu">{ for Lesson::ALL.iter().map(lesson) }</div>
            </section>
            <section>
                <h3>{ language.text(&Message::PUZZLES) }</h3>
                <MenuItem icon={Icon::HINT} label={Message::FIND_BETTER_MOVE} about={due} onclick={dispatch.sending(Route::Puzzles)} />
            </section>
            <section>
                <h3>{ language.text(&Message::DRILLS) }</h3>
                <Note text={Message::DRILLS_ABOUT} />
                <div class="menu">
                    for &drill in Drill::VARIANTS {
                        <MenuItem icon={Icon::FLAG} label={Message::from(drill)} onclick={dispatch.sending(Route::Drill(Deal::fresh(Exercise::usual(drill))))} />
                    }
                </div>
            </section>
            <Note text={Message::HELP_CREDIT} />
        </div>
    }
}
