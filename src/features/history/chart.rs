//! A point for each finished game.

use game2048_solver::review::Habit;
use yew::prelude::*;

use super::{Measure, Msg};
use crate::{
    calendar::Day,
    components::{Axes, Chart, Pick, Point, Select, percentage, use_language},
    reducer::use_dispatch,
    text::{Date, Language, Message, TileValue},
};

/// The most figures that fit side by side on a phone. Each point also has its own as a tooltip.
const MOST_LABELS: usize = 6;
/// Beyond this many games, full dots would blur the line.
const MOST_FULL_DOTS: usize = 60;

impl Measure {
    pub(super) fn name(self) -> Message {
        match self {
            Self::Score => Message::SCORE,
            Self::TopTile => Message::TOP_TILE,
            Self::Habit(habit) => Message::lesson(habit),
        }
    }

    pub(super) fn written(self, figure: u64, language: &Language) -> String {
        match self {
            Self::TopTile => language.value(&TileValue(figure as u8).into()),
            Self::Habit(_) => language.text(&Message::percent(figure as u8)),
            _ => language.number(figure),
        }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct GamesChartProps {
    pub measure: Measure,
    /// The habit that the player is working on.
    pub habit: Option<Habit>,
    pub games: Vec<(Day, u64)>,
}

#[component]
pub(super) fn GamesChart(
    props @ &GamesChartProps { measure, habit, .. }: &GamesChartProps,
) -> Html {
    let dispatch = use_dispatch();
    let measures = [Measure::Score, Measure::TopTile]
        .into_iter()
        .chain(habit.map(Measure::Habit));
    let pick = |other: Measure| {
        Pick::new(
            other.name(),
            other == measure,
            dispatch.sending(Msg::Show(other)),
        )
    };
    html! {
        <section>
            <Select label={Message::CHART_MEASURE} options={measures.map(pick).collect::<Vec<_>>()} />
            <Plot {measure} {habit} games={props.games.clone()} />
        </section>
    }
}

#[component]
fn Plot(
    &GamesChartProps {
        measure, ref games, ..
    }: &GamesChartProps,
) -> Html {
    let language = use_language();
    let highest = games.iter().map(|&(_, figure)| figure).max().unwrap_or(0);
    let top = match measure {
        Measure::Habit(_) => 100,
        _ => highest.max(1),
    };
    let point = |(index, &(_, figure)): (usize, &(Day, u64))| {
        (
            (index as f32 + 0.5) / games.len() as f32,
            figure as f32 / top as f32,
        )
    };
    let points: Vec<Point> = games.iter().enumerate().map(point).collect();
    let figures: Vec<String> = games
        .iter()
        .map(|&(_, figure)| measure.written(figure, &language))
        .collect();
    let mut ends: Vec<String> = [games.first(), games.last()]
        .into_iter()
        .flatten()
        .map(|(day, _)| language.date(Date::Utc(day.start())))
        .collect();
    ends.dedup();
    let latest = figures[figures.len().saturating_sub(MOST_LABELS)..]
        .join(&language.text(&Message::LIST_SEPARATOR));
    let mark = |(age, (&(x, y), figure)): (usize, (&Point, &String))| {
        let [x, y] = [x, 1.0 - y].map(|share| percentage((share * 1000.0) as u64));
        html! {
            <>
                <circle cx={x.clone()} cy={y.clone()} r={if games.len() > MOST_FULL_DOTS { "2" } else { "4" }}><title>{ figure }</title></circle>
                if age % games.len().div_ceil(MOST_LABELS) == 0 {
                    <text {x} {y} dy="-9">{ figure }</text>
                }
            </>
        }
    };
    html! {
        <Axes {ends}>
            <div class="plot">
                <Chart label={format!("{}: {latest}", language.text(&measure.name()))} points={points.clone()} />
                <svg class="figures-on-chart" aria-hidden="true">{ for points.iter().zip(&figures).rev().enumerate().map(mark) }</svg>
            </div>
        </Axes>
    }
}
