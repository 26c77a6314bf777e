//! What the solver has to say, beneath the board.

use game2048_rules::engine::Direction;
use strum::VariantArray;
use yew::prelude::*;

use super::{Aid, Aids, Assist, Msg, autoplay::Autoplay};
use crate::{
    components::{Button, Choice, Comparison, Icon, Pick, use_language, use_stay_awake},
    game,
    reducer::{Command, CommandButton, use_dispatch},
    saves::Pace,
    services::{SolverProgress, SolverStatus, Thinking},
    text::Message,
};

impl Aids {
    pub fn view(&self, solver: SolverStatus) -> Option<Html> {
        (self.assist != Assist::Idle)
            .then(|| html! { <AdviceStrip aids={self.clone()} {solver} /> })
    }

    /// The move to point out on the board.
    pub fn arrow(&self) -> Option<Direction> {
        Some(self.hint()?.best()?.played)
    }
}

/// While Always hint is on, the button switches it off.
pub(crate) fn hint_button(always_hints: bool, enabled: bool) -> Html {
    let command = if always_hints {
        Command::StopHinting
    } else {
        Command::Hint
    };
    html! { <CommandButton {command} icon={Icon::HINT} label={Message::HINT} pressed={always_hints.then_some(true)} {enabled} /> }
}

#[derive(PartialEq, Properties)]
struct AdviceStripProps {
    aids: Aids,
    solver: SolverStatus,
}

/// A hint, or the controls of autoplay.
#[component]
fn AdviceStrip(&AdviceStripProps { ref aids, solver }: &AdviceStripProps) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    use_stay_awake(aids.is_autoplaying());
    let Aids {
        is_explaining,
        always_hints,
        ..
    } = *aids;
    let content = match (&aids.assist, aids.hint()) {
        (_, Some(advice)) => html! {
            <div class="hint">
                if is_explaining {
                    <p class="hint-reason" data-hint={advice.best().map(|best| best.played.name())}>
                        { Message::why_best(advice).map(|why| language.text(&why)) }
                    </p>
                } else {
                    <Comparison {advice} onmove={dispatch.reform(game::Msg::Swipe)} />
                }
                <div class="hint-options">
                    <Button label={Message::WHY} onclick={dispatch.sending(Msg::Explain(!is_explaining))} pressed={is_explaining} />
                    <Button label={Message::KEEP_HINTING} spoken={Message::KEEP_HINTING_SPOKEN} onclick={dispatch.sending(Msg::AlwaysHint(!always_hints))} pressed={always_hints} />
                </div>
            </div>
        },
        (&Assist::Autoplay(Autoplay { pace, .. }), _) if solver.fault.is_none() => html! {
            <div class="autoplay">
                if solver.download.is_some() {
                    <SolverProgress {solver} />
                } else {
                    <Choice label={Message::SPEED} options={Pick::each(Pace::VARIANTS, pace, dispatch.reform(Msg::ChangePace))} />
                }
                <Button class="primary" label={Message::STOP} onclick={dispatch.sending(Msg::Use(Aid::Autoplay))} />
            </div>
        },
        _ => html! { <Thinking {solver} /> },
    };
    html! { <div class="advice">{ content }</div> }
}
