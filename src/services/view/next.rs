use yew::prelude::*;

use crate::{
    components::use_language, game::use_dispatch, saves::Step, services::Route, text::Message,
};

#[derive(PartialEq, Properties)]
pub(crate) struct NextStepProps {
    pub step: Step,
    #[prop_or_default]
    pub class: Classes,
}

/// The one thing to do next.
#[component]
pub(crate) fn NextStep(&NextStepProps { step, ref class }: &NextStepProps) -> Html {
    let label = match step {
        Step::Lesson(habit) => Message::take_lesson(Message::lesson(habit)),
        Step::Puzzles(habit) => Message::take_puzzles(Message::lesson(habit)),
        Step::Game => Message::PLAY_A_GAME,
        Step::Drill => Message::TAKE_DRILL,
    };
    let (language, onclick) = (use_language(), use_dispatch().sending(Route::Step(step)));
    html! { <button class={class.clone()} data-next="" {onclick}>{ language.text(&label) }</button> }
}
