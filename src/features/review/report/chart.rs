//! The chance of the next big tile through the game, or the solver's outlook. It drives the board.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    Review,
    model::{Stretch, level},
};
use crate::{
    components::{Axes, Chart, Dots, Note, Picture, Point, Rule, use_language},
    engine::Board,
    features::review::scrubber::Scrubber,
    review::Verdict,
    rounding::percent,
    text::{Message, TileValue},
};

/// The chart is described to a screen reader by its low in each of this many parts.
const DESCRIBED_PARTS: usize = 6;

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
    let point = |stretch: &Stretch| (across(stretch.costliest.index), stretch.lowest);
    let dot = |verdict: &Verdict| (across(verdict.index), level(verdict));
    let costliest = review.chart.iter().map(|stretch| &stretch.costliest);
    let mistakes: Vec<Point> = costliest
        .filter(|verdict| verdict.grade().is_serious())
        .map(dot)
        .collect();
    let turning_points: Vec<Point> = review.story.costliest().iter().map(dot).collect();

    let (title, key, scale): (_, _, fn(u8) -> Message) = match review.usual_tile {
        None => (Message::OUTLOOK, Message::OUTLOOK_KEY, |percent| {
            Message::number(percent.into())
        }),
        Some(usual) => (
            Message::CHANCE_HEADING,
            Message::chance_key(TileValue(usual)),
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
            // For a phone, where the board has scrolled out of view by now.
            <Picture {board} label={Message::BOARD} />
            <Axes levels={[100, 50, 0].map(|percent| language.text(&scale(percent))).to_vec()}>
                <Scrubber {moves} {total} milestones={milestones.clone()}>
                    <Chart label={language.sentences(&description)} points={review.chart.iter().map(point).collect::<Vec<_>>()}>
                        <Rule class="now" from={(across(moves), 0.0)} to={(across(moves), 1.0)} />
                        <Dots class="mistakes" points={mistakes} />
                        <Dots class="turns" points={turning_points} />
                    </Chart>
                </Scrubber>
            </Axes>
            <Note text={key} />
        </section>
    }
}
