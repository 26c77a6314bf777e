//! The review beside the board: the story, the chart, the turning points, and then what to take from it.

use std::rc::Rc;

use game2048_solver::review::Grade;
use yew::prelude::*;

use super::{
    Review, Stage,
    chart::ReviewChart,
    moments::{Explanation, Moments},
    story::StoryCard,
    takeaways::{Accuracy, Luck, Onward},
};
use crate::{
    components::{Button, Figures, Note, ProgressBar, nothing, use_language},
    features::review::{Msg, Study},
    reducer::use_dispatch,
    saves::{Notebook, SavedGame, Settings},
    services::{Exact, ExactSection, SolverProgress, SolverStatus},
    text::Message,
};

#[derive(PartialEq, Properties)]
pub(crate) struct ReviewPaneProps {
    pub review: Rc<Review>,
    pub game: Rc<SavedGame>,
    pub milestones: Rc<[(usize, u8)]>,
    pub is_showing_lines: bool,
    /// The better move is for the player to find.
    pub is_asking: bool,
    pub best: u64,
    pub exact: Exact,
    pub notebook: Rc<Notebook>,
    pub settings: Settings,
    pub solver: SolverStatus,
    /// The controls of playback, which are folded away with the figures.
    pub children: Html,
}

#[component]
pub(crate) fn ReviewPane(props: &ReviewPaneProps) -> Html {
    let &ReviewPaneProps {
        ref review,
        ref game,
        is_showing_lines,
        is_asking,
        best,
        settings,
        solver,
        ..
    } = props;
    let language = use_language();
    let (story, moves, total) = (&review.story, game.position.moves(), game.record.len());
    let board = *game.position.board();
    let (is_done, has_results) = (review.stage == Stage::Done, review.progress() > 0);
    let stage = match review.stage {
        Stage::Done => Some("done"),
        Stage::Stopped => None,
        _ => Some("running"),
    };
    let accuracy = (is_done && has_results).then(|| story.accuracy().to_string());
    let counts = Grade::ALL.map(|grade| (grade.into(), language.number(story.count(grade) as u64)));
    let step = review.next_step(&props.notebook);
    let habit = review.habit().filter(|_| !review.ending.is_expert);
    let has_mistakes = story.count(Grade::Mistake) + story.count(Grade::Blunder) > 0;

    html! {
        <div class="review" data-review={stage} data-accuracy={accuracy}>
            <Status stage={review.stage} done={review.progress()} {total} {solver} />
            if has_results {
                if is_done {
                    <StoryCard {review} {game} {best} {step} />
                }
                if review.is_approximate() {
                    <Note text={Message::GRADES_APPROXIMATE} />
                }
                <ReviewChart {review} {board} {moves} {total} milestones={props.milestones.clone()} />
                <section class="turning-points">
                    <Moments {review} {moves} />
                    <Explanation {review} {moves} {board} {is_showing_lines} {is_asking} />
                    if !is_asking && !review.is_approximate() {
                        <ExactSection exact={props.exact.clone()} {solver} />
                    }
                </section>
                // With nothing to try again, the story has offered the next step.
                if is_done && review.turn_to_try(moves).is_some() {
                    <Onward {habit} {step} {has_mistakes} {settings} />
                }
            }
            <details class="review-details">
                <summary>{ language.text(&Message::MORE_WAYS) }</summary>
                <div class="stack">
                    { props.children.clone() }
                    if has_results {
                        <Accuracy accuracy={story.accuracy()} {is_done} />
                        if !review.is_approximate() {
                            <Figures entries={counts.to_vec()} />
                            <Luck cost={story.cost() as f32} luck={story.luck() as f32} />
                        }
                    }
                </div>
            </details>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct StatusProps {
    stage: Stage,
    done: usize,
    total: usize,
    solver: SolverStatus,
}

#[component]
fn Status(
    &StatusProps {
        stage,
        done,
        total,
        solver,
    }: &StatusProps,
) -> Html {
    let dispatch = use_dispatch();
    match stage {
        Stage::Done if total == 0 => html! { <Note text={Message::REVIEW_EMPTY} /> },
        Stage::Done => nothing(),
        Stage::Stopped => html! {
            <div class="review-status">
                <Note text={Message::review_stopped(done)} />
                <Button label={Message::START_OVER} onclick={dispatch.sending(Msg::Study(Study::Review))} />
            </div>
        },
        Stage::Running => html! {
            <div class="review-status">
                if solver.download.is_some() || solver.fault.is_some() {
                    <SolverProgress {solver} />
                } else {
                    <ProgressBar label={Message::MOVES_REVIEWED} {done} {total} />
                }
                <Button label={Message::CANCEL} onclick={dispatch.sending(Msg::CancelReview)} />
            </div>
        },
    }
}
