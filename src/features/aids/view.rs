//! What the solver has to say, beneath the board.

use strum::VariantArray;
use yew::prelude::*;

use super::{Action, Aid, Aids, Assist, autoplay::Autoplay};
use crate::{
    components::{Button, Choice, Comparison, Pick, use_language},
    game::{self, Advising, use_dispatch},
    saves::Pace,
    services::{Scene, SolverProgress, SolverStatus, Thinking},
    text::Message,
};

impl Aids {
    pub(super) fn advising(&self, &Scene { play, solver, .. }: &Scene) -> Option<Advising> {
        let keeps_hinting = play.current.keeps_hinting;
        (!matches!(self.assist, Assist::Idle | Assist::Coach(_))).then(|| Advising {
            strip: html! { <AdviceStrip aids={self.clone()} {keeps_hinting} {solver} /> },
            arrow: self.hint().and_then(|advice| Some(advice.best()?.played)),
        })
    }
}

#[derive(PartialEq, Properties)]
struct AdviceStripProps {
    aids: Aids,
    keeps_hinting: bool,
    solver: SolverStatus,
}

/// A hint, a warning, or the controls of autoplay.
#[component]
fn AdviceStrip(
    &AdviceStripProps {
        ref aids,
        keeps_hinting,
        solver,
    }: &AdviceStripProps,
) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let is_explaining = aids.is_explaining;
    let content = match (&aids.assist, aids.hint()) {
        (_, Some(advice)) => html! {
            <div class="hint">
                if is_explaining {
                    <p class="hint-reason" data-hint={advice.best().map(|best| best.played.name())}>
                        { Message::why_best(advice).map(|why| language.text(&why)) }
                    </p>
                } else {
                    <Comparison {advice} onmove={dispatch.reform(game::Action::Swipe)} />
                }
                <div class="hint-options">
                    <Button label={Message::WHY} onclick={dispatch.sending(Action::Explain(!is_explaining))} pressed={is_explaining} />
                    <Button label={Message::KEEP_HINTING} spoken={Message::KEEP_HINTING_SPOKEN} onclick={dispatch.sending(Action::KeepHinting(!keeps_hinting))} pressed={keeps_hinting} />
                </div>
            </div>
        },
        (Assist::Warning(blunder), _) => html! {
            <div class="coach-warning">
                <p>{ language.text(&Message::warning(blunder)) }</p>
                <b>{ language.text(&Message::REPEAT_TO_PLAY) }</b>
            </div>
        },
        (&Assist::Autoplay(Autoplay { pace, .. }), _) if solver.fault.is_none() => html! {
            <div class="autoplay">
                if solver.download.is_some() {
                    <SolverProgress {solver} />
                } else {
                    <Choice label={Message::SPEED} options={Pick::each(Pace::VARIANTS, pace, dispatch.reform(Action::ChangePace))} />
                }
                <Button class="primary" label={Message::STOP} onclick={dispatch.sending(Action::Use(Aid::Autoplay))} />
            </div>
        },
        _ => html! { <Thinking {solver} /> },
    };
    html! { <div class="advice">{ content }</div> }
}
