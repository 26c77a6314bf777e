//! The turning points, and the explanation of whichever move is on the board.

use std::rc::Rc;

use yew::prelude::*;

use super::{Review, Stage};
use crate::{
    components::{Button, Note, SideBySide, use_language},
    engine::Board,
    features::review::Action,
    game::use_dispatch,
    review::{Grade, Verdict, shown_percent},
    rounding::percent,
    text::{Message, TileValue},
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
            <span class="badge" data-grade={verdict.grade().name()}>{ language.text(&verdict.grade().into()) }</span>
        </b>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct MomentsProps {
    pub review: Rc<Review>,
    pub moves: usize,
    pub is_lost: bool,
}

#[component]
pub(super) fn Moments(
    &MomentsProps {
        ref review,
        moves,
        is_lost,
    }: &MomentsProps,
) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let story = &review.story;
    let has_blunder = story
        .costliest()
        .iter()
        .any(|turn| turn.grade() == Grade::Blunder);
    let mut in_order = story.costliest().to_vec();
    in_order.sort_by_key(|verdict| verdict.index);
    html! {
        <>
            if is_lost || !story.costliest().is_empty() {
                <h2>{ language.text(&Message::TURNING_POINTS) }</h2>
            }
            if is_lost && !review.explains_the_end() && !has_blunder && review.stage == Stage::Done {
                <Note text={Message::NO_TURNING_POINT} />
            }
            <div class="moments">
                for verdict in in_order {
                    <Moment {verdict} is_shown={verdict.index == moves} />
                }
                if let Some(&best) = story.best_moment() {
                    <button
                        class="moment best-moment"
                        aria-current={(best.index == moves).then_some("step")}
                        onclick={dispatch.sending(Action::Seek(best.index))}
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
    let onclick = use_dispatch().sending(Action::Seek(verdict.index));
    // In the solver's view, the numbers are the share of the stake that each move keeps.
    let [before, after] = verdict
        .chance()
        .map_or([100, percent(1.0 - verdict.cost())], |chance| {
            chance.percents()
        });
    let summary = match verdict.chance() {
        Some(_) => Message::chance_change(before, after),
        None => verdict.grade().into(),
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
            <span>{ language.text(&summary) }</span>{ " " }
            <span class="unseen">{ language.sentences(&Message::explanation(&verdict.judgement)) }</span>
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct ExplanationProps {
    pub review: Rc<Review>,
    pub moves: usize,
    pub board: Board,
    pub is_showing_lines: bool,
}

#[component]
pub(super) fn Explanation(
    &ExplanationProps {
        ref review,
        moves,
        board,
        is_showing_lines,
    }: &ExplanationProps,
) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let is_serious = |verdict: &&Verdict| verdict.grade().is_serious();
    let jump = |label: Message, verdict: Option<&Verdict>| {
        html! {
            <Button class="plain" {label} onclick={dispatch.sending(Action::Seek(verdict.map_or(moves, |verdict| verdict.index)))} enabled={verdict.is_some()} />
        }
    };
    let sequel = review.sequel(moves);
    html! {
        <div class="explanation">
            if let Some(&verdict) = review.verdict(moves) {
                if review.story.best_moment() == Some(&verdict) {
                    <p>{ language.text(&praise(&verdict)) }</p>
                } else {
                    if let Some(fall) = Message::fall(&verdict.judgement) {
                        <p class="fall">{ language.text(&fall) }</p>
                    }
                    <p>{ language.text(&(&verdict.judgement).into()) }</p>
                }
                if let Some(sequel) = sequel {
                    <div class="buttons">
                        <Button
                            class="primary"
                            label={if is_showing_lines { Message::STOP } else { Message::WATCH_BOTH }}
                            onclick={dispatch.sending(Action::ToggleLines)}
                        />
                        if sequel.judge.is_some() {
                            <Button label={Message::TRY_AGAIN} onclick={dispatch.sending(Action::Practise)} />
                        }
                    </div>
                    if sequel.judge.is_none() {
                        <Note text={Message::NO_CLEAR_ANSWER} />
                    }
                }
                <SideBySide judgement={verdict.judgement} {board} />
            } else {
                <Note text={Message::STEP_FOR_GRADES} />
            }
            <div class="buttons">
                { jump(Message::PREVIOUS_MISTAKE, review.verdicts_before(moves).find(is_serious)) }
                { jump(Message::NEXT_MISTAKE, review.verdicts_from(moves + 1).find(is_serious)) }
            </div>
        </div>
    }
}

fn praise(verdict: &Verdict) -> Message {
    let played = verdict.played();
    match verdict.chance() {
        Some(chance) => Message::best_moment_chance(
            played,
            TileValue(chance.goal),
            shown_percent(chance.after),
            shown_percent(chance.before - verdict.runner_up),
        ),
        None => Message::best_moment_plain(played),
    }
}
