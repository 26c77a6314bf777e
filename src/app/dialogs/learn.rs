//! The rules, and the way in to lessons, puzzles and drills.

use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use super::controls::Controls;
use crate::{
    app::{
        navigation::Action,
        route::{DrillRoute, ScreenRoute},
        screens::lesson::Lesson,
        use_dispatch,
    },
    components::{Icon, MenuItem, Note, use_language},
    saves::Notebook,
    tables::{Drill, Exercise},
    text::Message,
};

#[derive(PartialEq, Properties)]
pub(super) struct LearnProps {
    pub notebook: Rc<Notebook>,
    pub today: u32,
    /// It was opened for the keys.
    pub shows_controls: bool,
}

#[component]
pub(super) fn LearnView(
    LearnProps {
        notebook,
        today,
        shows_controls,
    }: &LearnProps,
) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let due = Message::PuzzlesAbout {
        count: notebook.due_cards(*today).count(),
    };
    let lesson = |lesson: &Lesson| {
        let is_finished = notebook.has_finished(lesson.name);
        html! {
            <MenuItem
                icon={if is_finished { Icon::TICK } else { Icon::BOOK }}
                label={Message::lesson(lesson.habit)}
                about={is_finished.then_some(Message::LessonDone)}
                onclick={dispatch.sending(Action::Show(ScreenRoute::Lesson(lesson.habit, 0)))}
            />
        }
    };
    html! {
        <div class="stack">
            <p>{ language.text(&Message::HelpRules) }</p>
            <details open={*shows_controls}>
                <summary>{ language.text(&Message::Controls) }</summary>
                <Controls />
            </details>
            <section>
                <h3>{ language.text(&Message::Lessons) }</h3>
                <div class="menu">{ for Lesson::ALL.iter().map(lesson) }</div>
            </section>
            <section>
                <h3>{ language.text(&Message::Puzzles) }</h3>
                <MenuItem icon={Icon::HINT} label={Message::FindBetterMove} about={due} onclick={dispatch.sending(Action::Show(ScreenRoute::Puzzles))} />
            </section>
            <section>
                <h3>{ language.text(&Message::Drills) }</h3>
                <Note text={Message::DrillsAbout} />
                <div class="menu">
                    for &drill in Drill::VARIANTS {
                        <MenuItem icon={Icon::FLAG} label={Message::from(drill)} onclick={dispatch.sending(Action::Show(ScreenRoute::Drill(DrillRoute::fresh(Exercise::usual(drill)))))} />
                    }
                </div>
            </section>
            <Note text={Message::HelpCredit} />
        </div>
    }
}
