use std::rc::Rc;

use yew::prelude::*;

use super::{Action, StatisticsPanel};
use crate::{
    components::{
        Axes, Chart, Dots, Figures, Note, PercentBar, Point, ShapePicker, colour_rank, nothing,
        use_language,
    },
    engine::tile_value,
    rounding::percent,
    saves::{Best, Category, Notebook, Split, Statistics},
    text::Message,
};

/// Beyond this many games, dots would only blur the line.
const MOST_DOTS: usize = 60;
/// At least this many tiles are listed, even if every game reached them, down to the 8.
const TILES_LISTED: u8 = 6;
const LOWEST_LISTED: u8 = 3;

#[derive(PartialEq, Properties)]
pub(crate) struct StatisticsProps {
    pub panel: StatisticsPanel,
    pub best: Best,
    pub notebook: Rc<Notebook>,
}

#[component]
pub(crate) fn StatisticsView(
    StatisticsProps {
        panel,
        best,
        notebook,
    }: &StatisticsProps,
) -> Html {
    let language = use_language();
    let Category { size, odds } = panel.category;
    let figure = |number: Option<u64>| {
        number.map_or_else(
            || language.text(&Message::NoFigure),
            |number| language.number(number),
        )
    };
    let statistics = panel.statistics.as_ref();
    let entries = vec![
        (Message::Best, figure(Some(best.score))),
        (Message::BestWithoutHelp, figure(Some(best.without_help))),
        (
            Message::FinishedGames,
            figure(statistics.map(|statistics| statistics.games())),
        ),
        (
            Message::Average,
            figure(statistics.and_then(|statistics| statistics.mean())),
        ),
    ];
    html! {
        <div class="stack">
            <details>
                <summary>{ language.text(&Message::BoardShape { shape: Message::shape(size, odds).into() }) }</summary>
                <ShapePicker {size} {odds} action={move |(size, odds)| Action::Pick(Category { size, odds }).into()} />
            </details>
            <Figures {entries} />
            if let Some(statistics) = statistics {
                if statistics.games() == 0 {
                    <Note text={Message::StatisticsEmpty} />
                } else {
                    <ScoreChart {statistics} />
                }
            }
            <div class="columns">
                if let Some(statistics) = statistics.filter(|statistics| statistics.games() > 0) {
                    <TilesReached {statistics} />
                }
                <FastestTimes splits={notebook.splits(size, odds).collect::<Vec<_>>()} />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SectionProps {
    statistics: Rc<Statistics>,
}

#[component]
fn ScoreChart(SectionProps { statistics }: &SectionProps) -> Html {
    let language = use_language();
    let scores = statistics
        .latest
        .iter()
        .map(|row| row.summary.outcome.score)
        .collect::<Vec<_>>();
    let [first, .., last] = scores[..] else {
        return nothing();
    };
    let highest = scores.iter().copied().max().unwrap_or(0);
    let point = |(index, &score): (usize, &u64)| {
        (
            index as f32 / (scores.len() - 1) as f32,
            score as f32 / highest.max(1) as f32,
        )
    };
    let points: Vec<Point> = scores.iter().enumerate().map(point).collect();
    let title = language.text(&Message::ScoresOverTime);
    html! {
        <section>
            <h3>{ &title }</h3>
            <figure>
                <Axes levels={[highest, highest / 2, 0].map(|score| language.number(score))}>
                    <Chart label={title.clone()} points={points.clone()}>
                        if points.len() <= MOST_DOTS {
                            <Dots class="points" {points} />
                        }
                    </Chart>
                </Axes>
                <figcaption class="note">
                    { language.text(&Message::ScoresDescribed { games: scores.len() as u64, first, last, highest }) }
                </figcaption>
            </figure>
        </section>
    }
}

#[component]
fn TilesReached(SectionProps { statistics }: &SectionProps) -> Html {
    let language = use_language();
    let lowest = statistics.top_tiles().next().unwrap_or(0);
    let highest = statistics.top_tiles().next_back().unwrap_or(0);
    let first = lowest.min(
        (highest + 1)
            .saturating_sub(TILES_LISTED)
            .max(LOWEST_LISTED),
    );
    html! {
        <section>
            <h3>{ language.text(&Message::TilesReached) }</h3>
            for exponent in (first..=highest).rev() {
                <PercentBar percent={percent(statistics.games_reaching(exponent) as f32 / statistics.games() as f32)}>
                    <span class="chip" data-rank={colour_rank(exponent)}>{ tile_value(exponent) }</span>
                </PercentBar>
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct FastestProps {
    splits: Vec<Split>,
}

#[component]
fn FastestTimes(FastestProps { splits }: &FastestProps) -> Html {
    let language = use_language();
    html! {
        if !splits.is_empty() {
            <section>
                <h3>{ language.text(&Message::FastestTimes) }</h3>
                <dl class="table">
                    for split in splits.iter().rev() {
                        <div><dt>{ tile_value(split.tile) }</dt><dd>{ language.text(&Message::clock(split.ms)) }</dd></div>
                    }
                </dl>
            </section>
        } else {
            { nothing() }
        }
    }
}
