//! What the solver has to say, beneath the board.

use strum::VariantArray;
use yew::prelude::*;

use super::{Action, Aid, Assist};
use crate::{
    app::{
        parts::{RoughNote, SolverProgress},
        screens,
        solver::SolverStatus,
        use_dispatch,
    },
    components::{Button, Choice, Comparison, Pick, use_language},
    engine::Size,
    saves::Pace,
    text::Message,
};

#[derive(PartialEq, Properties)]
pub(super) struct AdviceStripProps {
    pub assist: Assist,
    pub is_explaining: bool,
    pub keeps_hinting: bool,
    pub size: Size,
    pub solver: SolverStatus,
}

/// A hint, a warning, or the controls of autoplay.
#[component]
pub(super) fn AdviceStrip(
    &AdviceStripProps {
        ref assist,
        is_explaining,
        keeps_hinting,
        size,
        solver,
    }: &AdviceStripProps,
) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let rough_note = |is_rough: bool| {
        html! {
            if is_rough {
                <RoughNote text={Message::ROUGH_ADVICE} network={solver.network} />
            }
        }
    };
    let content = match assist {
        Assist::Hint { advice, .. } => html! {
            <>
                <div class={classes!("hint", advice.best().is_some_and(|best| solver.is_rough(size, best)).then_some("compact"))}>
                    if is_explaining {
                        <p class="why" data-hint={advice.best().map(|best| best.played.name())}>
                            { Message::why_best(advice).map(|why| language.text(&why)) }
                        </p>
                    } else {
                        <Comparison {advice} onmove={dispatch.reform(screens::Action::Swipe)} />
                    }
                    <div class="hint-options">
                        <Button label={Message::WHY} onclick={dispatch.sending(Action::Explain(!is_explaining))} pressed={is_explaining} />
                        <Button label={Message::KEEP_HINTING} spoken={Message::KEEP_HINTING_SPOKEN} onclick={dispatch.sending(Action::KeepHinting(!keeps_hinting))} pressed={keeps_hinting} />
                    </div>
                </div>
                { rough_note(advice.best().is_some_and(|best| solver.is_rough(size, best))) }
            </>
        },
        Assist::Warning(blunder) => html! {
            <>
                <div class="warning">
                    <p>{ language.text(&Message::warning(blunder)) }</p>
                    <b>{ language.text(&Message::REPEAT_TO_PLAY) }</b>
                </div>
                { rough_note(solver.is_rough(size, blunder)) }
            </>
        },
        &(Assist::AutoplayAsked(pace, _) | Assist::AutoplayResting(pace, _)) => html! {
            <>
                <div class="autoplay">
                    <Choice label={Message::SPEED} options={Pick::each(Pace::VARIANTS, pace, dispatch.reform(Action::ChangePace))} />
                    <Button class="primary" label={Message::STOP} onclick={dispatch.sending(Action::Use(Aid::Autoplay))} />
                </div>
                { rough_note(solver.lacks_network(size)) }
            </>
        },
        _ => html! {
            <>
                <p class="thinking">{ language.text(&Message::THINKING) }</p>
                <SolverProgress {solver} />
            </>
        },
    };
    html! { <div class="advice">{ content }</div> }
}
