//! The review beside the board: first its story, then the chart, then the move that is shown.

use std::rc::Rc;

use yew::prelude::*;

use super::{Action, Review, Stage, Study, review::Stretch, scrubber::Scrubber};
use crate::{
    app::solver::SolverStatus,
    components::{
        Button, Chart, Dots, Figures, Note, Picture, Point, ProgressBar, RoughNote, Rule, ShareBar,
        SolverProgress, use_dispatch, use_language,
    },
    engine::Board,
    review::{Grade, Story, Verdict},
    rounding::percent,
    saves::SavedGame,
    text::Message,
};

/// The chart is described to a screen reader by its low in each of this many parts.
const DESCRIBED_PARTS: usize = 6;
/// Below this, in the units of a move's cost, skill and luck are both too small to compare.
const LEAST_AT_STAKE: f32 = 0.01;

#[derive(PartialEq, Properties)]
pub(super) struct ReviewPaneProps {
    pub review: Rc<Review>,
    pub game: Rc<SavedGame>,
    pub milestones: Rc<[(usize, u8)]>,
    pub solver: SolverStatus,
}

#[component]
pub(super) fn ReviewPane(props: &ReviewPaneProps) -> Html {
    let &ReviewPaneProps {
        ref review,
        ref game,
        solver,
        ..
    } = props;
    let language = use_language();
    let (story, moves, total) = (&review.story, game.position.moves(), game.record.len());
    let (board, has_results) = (*game.position.board(), review.progress() > 0);
    let stage = match review.stage {
        Stage::Waiting | Stage::Running(_) => Some("running"),
        Stage::Done => Some("done"),
        Stage::Stopped => None,
    };
    let accuracy =
        (review.stage == Stage::Done && has_results).then(|| story.accuracy().to_string());
    let counts = Grade::ALL.map(|grade| (grade.into(), language.number(story.count(grade) as u64)));
    html! {
        <div class="review" data-review={stage} data-accuracy={accuracy}>
            <Status stage={review.stage} done={review.progress()} {total} {solver} />
            if has_results {
                if review.is_rough {
                    <RoughNote text={Message::ReviewRough} network={solver.network} />
                }
                <div class="story">
                    <div class="accuracy">
                        <b>{ language.number(story.accuracy().into()) }</b>
                        <span>{ language.text(if review.stage == Stage::Done { &Message::Accuracy } else { &Message::AccuracySoFar }) }</span>
                    </div>
                    <div class="habit">
                        <h2>{ language.text(&Message::HabitHeading) }</h2>
                        <p>{ language.sentences(&habit(story)) }</p>
                    </div>
                </div>
                if !story.costliest().is_empty() {
                    <section>
                        <h2>{ language.text(&Message::CostliestHeading) }</h2>
                        <ol class="moments">
                            for &verdict in story.costliest() {
                                <Moment {verdict} shown={(verdict.index == moves).then_some(board)} />
                            }
                        </ol>
                    </section>
                }
                <section>
                    <h2>{ language.text(&Message::Outlook) }</h2>
                    <Scrubber {moves} {total} milestones={props.milestones.clone()}>
                        <Outlook {review} {moves} {total} />
                    </Scrubber>
                    <Note text={Message::OutlookKey} />
                </section>
                <CurrentMove {review} {moves} {board} />
                <Luck cost={story.cost() as f32} luck={story.luck() as f32} />
                <Figures entries={counts.to_vec()} />
                if review.is_approximate && !review.is_rough {
                    <Note text={Message::ReviewApproximate} />
                }
            }
        </div>
    }
}

fn habit(story: &Story) -> Vec<Message> {
    match story.costliest_habit() {
        Some((habit, moves)) => vec![habit.into(), Message::HabitCost { moves }],
        None if story.count(Grade::Mistake) + story.count(Grade::Blunder) > 0 => {
            vec![Message::HabitNoPattern]
        }
        None => vec![Message::HabitNone],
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
    match stage {
        Stage::Done if total == 0 => html! { <Note text={Message::ReviewEmpty} /> },
        Stage::Done => html! {},
        Stage::Stopped => html! {
            <div class="status">
                <Note text={Message::ReviewStopped { moves: done }} />
                <Button label={Message::StartAgain} action={Action::Study(Study::Review)} />
            </div>
        },
        Stage::Waiting | Stage::Running(_) => html! {
            <div class="status">
                if stage == Stage::Waiting || solver.download.is_some() {
                    <SolverProgress {solver} />
                } else {
                    <ProgressBar label={Message::MovesReviewed} {done} {total} />
                }
                <Button label={Message::Cancel} action={Action::CancelReview} />
            </div>
        },
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct MoveHeadingProps {
    pub verdict: Verdict,
}

#[component]
pub(super) fn MoveHeading(MoveHeadingProps { verdict }: &MoveHeadingProps) -> Html {
    let language = use_language();
    html! {
        <b>
            { language.text(&Message::MoveNumber { number: verdict.number() }) }{ " " }
            <span class="badge" data-grade={verdict.grade().name()}>{ language.text(&verdict.grade().into()) }</span>
        </b>
    }
}

#[derive(PartialEq, Properties)]
struct MomentProps {
    verdict: Verdict,
    /// Its position, if that is on the board. It then opens in place, to be studied without scrolling.
    shown: Option<Board>,
}

#[component]
fn Moment(&MomentProps { verdict, shown }: &MomentProps) -> Html {
    let language = use_language();
    let onclick = use_dispatch().reform(move |_| Action::Seek(verdict.index).into());
    html! {
        <li>
            <button class="moment" aria-current={shown.map(|_| "step")} {onclick}>
                <MoveHeading {verdict} />
                <span>{ language.text(&(&verdict.judgement).into()) }</span>
            </button>
            if let Some(board) = shown {
                <SideBySide {verdict} {board} />
            }
        </li>
    }
}

#[derive(PartialEq, Properties)]
struct SideBySideProps {
    verdict: Verdict,
    board: Board,
}

#[component]
fn SideBySide(&SideBySideProps { verdict, board }: &SideBySideProps) -> Html {
    let language = use_language();
    let outcome = |direction, caption: Message| {
        html! {
            <figure>
                <Picture board={*board.slide(direction).board()} label={Message::BoardAfter { direction }} />
                <figcaption>{ language.text(&caption) }</figcaption>
            </figure>
        }
    };
    let (played, best) = (verdict.played(), verdict.best());
    let play_on = Action::Study(Study::PlayFromHere);
    html! {
        <div class="side-by-side">
            { outcome(played, Message::PlayedMove { direction: played }) }
            if played != best && verdict.grade() != Grade::Best {
                { outcome(best, Message::BetterMove { direction: best }) }
                <Button class="primary" label={Message::TryAgain} action={play_on} />
            } else {
                <Button label={Message::PlayFromHere} action={play_on} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct OutlookProps {
    review: Rc<Review>,
    moves: usize,
    total: usize,
}

#[component]
fn Outlook(
    &OutlookProps {
        ref review,
        moves,
        total,
    }: &OutlookProps,
) -> Html {
    let language = use_language();
    let across = |moves: usize| moves as f32 / total as f32;
    let point = |stretch: &Stretch| (across(stretch.costliest.index), stretch.lowest_outlook);
    let graded = |grade| -> Vec<Point> {
        review
            .chart
            .iter()
            .filter(|stretch| stretch.costliest.grade() == grade)
            .map(point)
            .collect()
    };
    let mut description = vec![Message::OutlookDescribed];
    for part in review
        .chart
        .chunks(review.chart.len().div_ceil(DESCRIBED_PARTS).max(1))
    {
        let lowest = part
            .iter()
            .min_by(|one, other| one.lowest_outlook.total_cmp(&other.lowest_outlook));
        description.extend(lowest.map(|lowest| Message::OutlookLow {
            number: lowest.costliest.number(),
            percent: percent(lowest.lowest_outlook),
        }));
    }
    html! {
        <Chart label={language.sentences(&description)} points={review.chart.iter().map(point).collect::<Vec<_>>()}>
            <Rule class="now" from={(across(moves), 0.0)} to={(across(moves), 1.0)} />
            <Dots class="mistakes" points={graded(Grade::Mistake)} />
            <Dots class="blunders" points={graded(Grade::Blunder)} />
        </Chart>
    }
}

#[derive(PartialEq, Properties)]
struct CurrentMoveProps {
    review: Rc<Review>,
    moves: usize,
    board: Board,
}

#[component]
fn CurrentMove(
    &CurrentMoveProps {
        ref review,
        moves,
        board,
    }: &CurrentMoveProps,
) -> Html {
    let language = use_language();
    let is_serious = |verdict: &&Verdict| verdict.grade().is_serious();
    let jump = |label: Message, verdict: Option<&Verdict>| {
        html! {
            <Button {label} action={Action::Seek(verdict.map_or(moves, |verdict| verdict.index))} enabled={verdict.is_some()} />
        }
    };
    html! {
        <section class="current">
            <div class="buttons">
                { jump(Message::PreviousMistake, review.verdicts_before(moves).find(is_serious)) }
                { jump(Message::NextMistake, review.verdicts_from(moves + 1).find(is_serious)) }
            </div>
            if let Some(&verdict) = review.verdict(moves) {
                <MoveHeading {verdict} />
                <p>{ language.text(&(&verdict.judgement).into()) }</p>
                <SideBySide {verdict} {board} />
            } else {
                <Note text={Message::StepForGrades} />
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct LuckProps {
    cost: f32,
    luck: f32,
}

#[component]
fn Luck(&LuckProps { cost, luck }: &LuckProps) -> Html {
    let language = use_language();
    if cost + luck.abs() < LEAST_AT_STAKE {
        return html! {};
    }
    let skill = percent(cost / (cost + luck.abs()));
    let (luck_name, summary) = if luck < 0.0 {
        (
            Message::LostByLuck,
            Message::LuckUnkind {
                percent: skill,
                other: 100 - skill,
            },
        )
    } else if luck > cost {
        (Message::HelpedByLuck, Message::LuckVeryKind)
    } else {
        (
            Message::HelpedByLuck,
            Message::LuckKind {
                percent: percent(luck / cost),
            },
        )
    };
    html! {
        <section>
            <h2>{ language.text(&Message::LuckHeading) }</h2>
            <p>{ language.text(&summary) }</p>
            <ShareBar percent={skill}><span>{ language.text(&Message::LostByMoves) }</span></ShareBar>
            <ShareBar percent={100 - skill}><span>{ language.text(&luck_name) }</span></ShareBar>
        </section>
    }
}
