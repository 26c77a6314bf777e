//! The chance of the missed tile through the game, or the solver's outlook. It drives the board.

use std::rc::Rc;

use game2048_rules::{engine::Board, rounding::percent};
use yew::prelude::*;

use super::{Review, Stage, model::Stretch};
use crate::{
    components::{Axes, Chart, Dots, Note, Picture, Point, Rule, use_language},
    features::review::scrubber::Scrubber,
    text::{Message, TileValue},
};

/// The chart is described to a screen reader by its low in each of this many parts.
const DESCRIBED_PARTS: usize = 6;
/// The percentages that its scale may go up to.
const TOPS: [u8; 6] = [2, 10, 20, 40, 60, 100];

#[derive(PartialEq, Properties)]
pub(super) struct ReviewChartProps {
    pub review: Rc<Review>,
    pub board: Board,
    pub moves: usize,
    pub total: usize,
    pub milestones: Rc<[(usize, u8)]>,
}

#[component]
pub(super) fn ReviewChart(
    &ReviewChartProps {
        ref review,
        board,
        moves,
        total,
        ref milestones,
    }: &ReviewChartProps,
) -> Html {
    let language = use_language();
    let across = |moves: usize| moves as f32 / total as f32;
    // A small chance would lie along the floor of a chart that went up to 100%.
    let highest = review
        .chart
        .iter()
        .map(|stretch| percent(stretch.lowest))
        .max()
        .unwrap_or(0);
    let top = TOPS
        .into_iter()
        .find(|&top| top >= highest && review.goal().is_some())
        .unwrap_or(100);
    let height = |level: f32| (level * 100.0 / f32::from(top)).min(1.0);
    let point = |stretch: &Stretch| (across(stretch.costliest.index), height(stretch.lowest));
    let mistakes: Vec<Point> = review
        .chart
        .iter()
        .filter(|stretch| stretch.costliest.grade().is_serious())
        .map(point)
        .collect();
    let height_at = |index: usize| {
        review
            .stretch_at(index, total)
            .map(|stretch| (across(index), height(stretch.lowest)))
    };
    let turning_points: Vec<Point> = review
        .turns()
        .iter()
        .filter_map(|turn| height_at(turn.index))
        .collect();
    let told: Vec<Point> = review
        .ending
        .cause
        .iter()
        .filter_map(|cause| height_at(cause.from - 1))
        .collect();
    let unblamed_fall = review
        .steepest_fall()
        .filter(|fall| review.stage == Stage::Done && fall.grade().is_sound());

    let (title, key, scale): (_, _, fn(u8) -> Message) = match review.goal() {
        None => (Message::OUTLOOK, Message::OUTLOOK_KEY, |percent| {
            Message::number(percent.into())
        }),
        Some(goal) => (
            Message::chance_of(TileValue(goal)),
            Message::CHANCE_KEY,
            |percent| Message::percent(percent),
        ),
    };
    let mut description = vec![Message::CHART_DESCRIBED];
    for part in review
        .chart
        .chunks(review.chart.len().div_ceil(DESCRIBED_PARTS).max(1))
    {
        let lowest = part
            .iter()
            .min_by(|one, other| one.lowest.total_cmp(&other.lowest));
        description.extend(
            lowest.map(|lowest| {
                Message::chart_low(lowest.costliest.number(), percent(lowest.lowest))
            }),
        );
    }
    html! {
        <section class="game-chart">
            <h2>{ language.text(&title) }</h2>
            // A phone has scrolled the board out of view by now, so the chart has a small one.
            <Picture {board} label={Message::BOARD} />
            <Axes levels={[top, top / 2, 0].map(|percent| language.text(&scale(percent))).to_vec()}>
                <Scrubber {moves} {total} milestones={milestones.clone()}>
                    <Chart label={language.sentences(&description)} points={review.chart.iter().map(point).collect::<Vec<_>>()}>
                        <Rule class="now" from={(across(moves), 0.0)} to={(across(moves), 1.0)} />
                        <Dots class="mistakes" points={mistakes} />
                        <Dots class="told" points={told} />
                        <Dots class="turns" points={turning_points} />
                    </Chart>
                </Scrubber>
            </Axes>
            <Note text={key} />
            if let Some(fall) = unblamed_fall {
                <Note text={Message::steepest_fall(fall.number())} />
            }
        </section>
    }
}
