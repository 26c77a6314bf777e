use yew::prelude::*;

use crate::{
    components::use_language,
    reducer::use_dispatch,
    saves::NextStep,
    services::Navigate,
    text::{Message, TileValue},
};

#[derive(PartialEq, Properties)]
pub(crate) struct NextStepButtonProps {
    pub step: NextStep,
    #[prop_or_default]
    pub class: Classes,
}

/// The one thing to do next.
#[component]
pub(crate) fn NextStepButton(
    &NextStepButtonProps { step, ref class }: &NextStepButtonProps,
) -> Html {
    let label = match step {
        NextStep::Lesson(habit) => Message::take_lesson(Message::lesson(habit)),
        NextStep::Puzzles(habit) => Message::take_puzzles(Message::lesson(habit)),
        NextStep::Game => Message::PLAY_A_GAME,
        NextStep::Stage(goal) => Message::take_stage(TileValue(goal - 1), TileValue(goal)),
        NextStep::Drill => Message::TAKE_DRILL,
    };
    let (language, onclick) = (use_language(), use_dispatch().sending(Navigate::Step(step)));
    html! { <button class={class.clone()} data-next="" {onclick}>{ language.text(&label) }</button> }
}
