//! What a review says of the game as a whole.

use game2048_rules::rounding::percent;
use game2048_solver::review::Habit;
use yew::prelude::*;

use crate::{
    components::{PercentBar, Switch, nothing, use_language},
    game,
    reducer::use_dispatch,
    saves::{NextStep, Settings},
    services::NextStepButton,
    text::Message,
};

/// Below this, in the units of a move's cost, skill and luck are both too small to compare.
const LEAST_AT_STAKE: f32 = 0.01;

#[derive(PartialEq, Properties)]
pub(super) struct OnwardProps {
    pub habit: Option<Habit>,
    pub step: NextStep,
    pub has_mistakes: bool,
    pub settings: Settings,
}

#[component]
pub(super) fn Onward(
    &OnwardProps {
        habit,
        step,
        has_mistakes,
        settings,
    }: &OnwardProps,
) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    html! {
        <section class="habit">
            <h2>{ language.text(&Message::NEXT_STEP_HEADING) }</h2>
            if let Some(habit) = habit {
                <p>{ language.text(&habit.into()) }</p>
            }
            <NextStepButton {step} />
            if has_mistakes && settings.aids {
                <Switch
                    label={Message::COACH}
                    about={Message::COACH_ABOUT}
                    is_on={settings.coach}
                    onclick={dispatch.sending(game::Msg::ChangeSettings(Settings { coach: !settings.coach, ..settings }))}
                />
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct AccuracyProps {
    pub accuracy: u8,
    pub is_done: bool,
}

#[component]
pub(super) fn Accuracy(&AccuracyProps { accuracy, is_done }: &AccuracyProps) -> Html {
    let language = use_language();
    html! {
        <div class="summary">
            <div class="accuracy">
                <b>{ language.number(accuracy.into()) }</b>
                <span>{ language.text(if is_done { &Message::ACCURACY } else { &Message::ACCURACY_SO_FAR }) }</span>
            </div>
            <p>{ language.text(&Message::ACCURACY_MEANING) }</p>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct LuckProps {
    pub cost: f32,
    pub luck: f32,
}

#[component]
pub(super) fn Luck(&LuckProps { cost, luck }: &LuckProps) -> Html {
    let language = use_language();
    if cost + luck.abs() < LEAST_AT_STAKE {
        return nothing();
    }
    let skill = percent(cost / (cost + luck.abs()));
    let (luck_name, summary) = if luck < 0.0 {
        (
            Message::LOST_BY_LUCK,
            Message::luck_unkind(skill, 100 - skill),
        )
    } else if luck > cost {
        (Message::HELPED_BY_LUCK, Message::LUCK_VERY_KIND)
    } else {
        (
            Message::HELPED_BY_LUCK,
            Message::luck_kind(percent(luck / cost)),
        )
    };
    html! {
        <section>
            <h2>{ language.text(&Message::LUCK_HEADING) }</h2>
            <p>{ language.text(&summary) }</p>
            <PercentBar percent={skill}><span>{ language.text(&Message::LOST_BY_MOVES) }</span></PercentBar>
            <PercentBar percent={100 - skill}><span>{ language.text(&luck_name) }</span></PercentBar>
        </section>
    }
}
