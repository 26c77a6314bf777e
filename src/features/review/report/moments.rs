//! The turning points, and the explanation of whichever move is on the board.

use std::rc::Rc;

use game2048_rules::engine::Board;
use game2048_solver::review::Verdict;
use yew::prelude::*;

use super::{Review, reason};
use crate::{
    components::{Button, Note, SideBySide, use_language},
    features::review::Msg,
    reducer::use_dispatch,
    text::Message,
};

#[derive(PartialEq, Properties)]
pub(crate) struct MoveHeadingProps {
    pub verdict: Verdict,
}

#[component]
pub(crate) fn MoveHeading(MoveHeadingProps { verdict }: &MoveHeadingProps) -> Html {
    let language = use_language();
    html! {
        <b>
            { language.text(&Message::move_number(verdict.number())) }{ " " }
            <span class="badge" data-grade={verdict.grade().name()}>{ language.text(&Message::grade_of(&verdict.judgement)) }</span>
        </b>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct MomentsProps {
    pub review: Rc<Review>,
    pub moves: usize,
}

#[component]
pub(super) fn Moments(&MomentsProps { ref review, moves }: &MomentsProps) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let (story, turns) = (&review.story, review.turns());
    html! {
        <>
            if !turns.is_empty() {
                <h2>{ language.text(&Message::TURNING_POINTS) }</h2>
            }
            <div class="moments">
                for verdict in turns {
                    <Moment {verdict} is_shown={verdict.index == moves} />
                }
                if let Some(&best) = story.best_moment() {
                    <button
                        class="moment best-moment"
                        aria-current={(best.index == moves).then_some("step")}
                        onclick={dispatch.sending(Msg::Seek(best.index))}
                    >
                        <b>{ language.text(&Message::move_number(best.number())) }</b>
                        <span>{ language.text(&Message::BEST_MOMENT) }</span>
                    </button>
                }
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct MomentProps {
    verdict: Verdict,
    is_shown: bool,
}

#[component]
fn Moment(&MomentProps { verdict, is_shown }: &MomentProps) -> Html {
    let language = use_language();
    let onclick = use_dispatch().sending(Msg::Seek(verdict.index));
    let fall = verdict.chance().and_then(|chance| chance.fall());
    let ([before, after], summary) = match fall {
        Some([before, after]) => ([before, after], Message::chance_change(before, after)),
        None => (
            [100, verdict.kept_percent()],
            Message::grade_of(&verdict.judgement),
        ),
    };
    html! {
        <button
            class="moment"
            data-moment={verdict.number().to_string()}
            data-before={before.to_string()}
            data-after={after.to_string()}
            data-grade={verdict.grade().name()}
            aria-current={is_shown.then_some("step")}
            {onclick}
        >
            <b>{ language.text(&Message::move_number(verdict.number())) }</b>{ " " }
            <span>{ language.text(&summary) }</span>
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct ExplanationProps {
    pub review: Rc<Review>,
    pub moves: usize,
    pub board: Board,
    pub is_showing_lines: bool,
    pub is_asking: bool,
}

#[component]
pub(super) fn Explanation(
    &ExplanationProps {
        ref review,
        moves,
        board,
        is_showing_lines,
        is_asking,
    }: &ExplanationProps,
) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let is_serious = |verdict: &&Verdict| verdict.grade().is_serious();
    let jump = |label: Message, verdict: Option<&Verdict>| {
        html! {
            <Button class="plain" {label} onclick={dispatch.sending(Msg::Seek(verdict.map_or(moves, |verdict| verdict.index)))} enabled={verdict.is_some()} />
        }
    };
    html! {
        <div class="explanation">
            if let Some(&verdict) = review.verdict(moves) {
                if review.story.best_moment() == Some(&verdict) {
                    <p>{ language.text(&Message::best_moment_plain(verdict.played())) }</p>
                } else {
                    if let Some(fall) = Message::fall(&verdict.judgement) {
                        <p class="fall">{ language.text(&fall) }</p>
                    }
                    if !is_asking {
                        <p>{ language.text(&reason(review, &verdict)) }</p>
                    }
                }
                if review.sequel(moves).is_some() {
                    <Button label={if is_showing_lines { Message::STOP } else { Message::WATCH_BOTH }} onclick={dispatch.sending(Msg::ToggleLines)} />
                }
                if !is_asking {
                    <SideBySide judgement={verdict.judgement} {board} />
                }
            } else {
                <Note text={Message::STEP_FOR_GRADES} />
            }
            if !review.is_approximate() {
                <div class="buttons">
                    { jump(Message::PREVIOUS_MISTAKE, review.verdicts_before(moves).find(is_serious)) }
                    { jump(Message::NEXT_MISTAKE, review.verdicts_from(moves + 1).find(is_serious)) }
                </div>
            }
        </div>
    }
}
