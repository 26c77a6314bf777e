use std::rc::Rc;

use yew::prelude::*;

use super::{Action, Measure, Progress, model::MOST_GAMES};
use crate::{
    calendar::Day,
    components::{Axes, Chart, Choice, Dots, Note, Pick, Point, TileButton, use_language},
    engine::tile_value,
    review::Habit,
    saves::Notebook,
    text::{Date, Message, TileValue},
};

/// The tiles that can be picked, 256 to 8192, and the one that is shown first.
const TILES: std::ops::RangeInclusive<u8> = 8..=13;
const FIRST_TILE: u8 = 9;
/// The axis of a habit's chart ends at a multiple of this.
const HABIT_AXIS_STEP: u64 = 10;

#[derive(PartialEq, Properties)]
pub(crate) struct ProgressProps {
    pub progress: Progress,
    pub notebook: Rc<Notebook>,
}

#[component]
pub(crate) fn ProgressView(ProgressProps { progress, notebook }: &ProgressProps) -> Html {
    let measure = progress.measure;
    let measures = vec![
        Pick::new(
            Message::Accuracy,
            measure == Measure::Accuracy,
            Action::Show(Measure::Accuracy),
        ),
        Pick::new(
            Message::BigTiles,
            matches!(measure, Measure::Reaching(_)),
            Action::Show(Measure::Reaching(FIRST_TILE)),
        ),
        Pick::new(
            Message::Habits,
            matches!(measure, Measure::Habit(_)),
            Action::Show(Measure::Habit(Habit::KeepCorner)),
        ),
    ];
    let figures = progress.figures(notebook);
    let narrowing = match measure {
        Measure::Accuracy => html! {},
        Measure::Reaching(chosen) => html! {
            <div class="chips">
                for exponent in TILES {
                    <TileButton {exponent} text={tile_value(exponent).to_string()} action={Action::Show(Measure::Reaching(exponent))} pressed={exponent == chosen} />
                }
            </div>
        },
        Measure::Habit(chosen) => {
            let pick = |habit| {
                Pick::new(
                    Message::lesson(habit),
                    habit == chosen,
                    Action::Show(Measure::Habit(habit)),
                )
            };
            html! { <Choice label={Message::Habits} options={Habit::ALL.map(pick).to_vec()} /> }
        }
    };
    html! {
        <div class="stack">
            <Choice label={Message::ProgressMeasure} options={measures} />
            if progress.rows.is_none() {
                <Note text={Message::HistoryLoading} />
            } else if figures.is_empty() {
                <Note text={if matches!(measure, Measure::Reaching(_)) { Message::ProgressNoGames } else { Message::ProgressNoReviews }} />
            } else {
                <WeeklyChart {measure} {figures} />
            }
            { narrowing }
            <Note text={Message::ProgressScope { games: MOST_GAMES as u64 }} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct WeeklyChartProps {
    measure: Measure,
    figures: Vec<(Day, Option<u64>)>,
}

#[component]
fn WeeklyChart(
    &WeeklyChartProps {
        measure,
        ref figures,
    }: &WeeklyChartProps,
) -> Html {
    let language = use_language();
    let known = || {
        figures
            .iter()
            .enumerate()
            .filter_map(|(index, &(week, figure))| Some((index, week, figure?)))
    };
    let highest = known().map(|(.., figure)| figure).max().unwrap_or(0);
    let (title, top) = match measure {
        Measure::Accuracy => (Message::ProgressAccuracy, 100),
        Measure::Reaching(tile) => (
            Message::ProgressReaching {
                tile: TileValue(tile),
            },
            100,
        ),
        Measure::Habit(_) => (
            Message::ProgressHabit,
            highest.max(1).next_multiple_of(HABIT_AXIS_STEP),
        ),
    };
    let written = |figure: u64| match measure {
        Measure::Reaching(_) => language.text(&Message::Percent {
            percent: figure as u8,
        }),
        _ => language.number(figure),
    };
    let across = |index: usize| {
        if figures.len() == 1 {
            0.5
        } else {
            index as f32 / (figures.len() - 1) as f32
        }
    };
    let points: Vec<Point> = known()
        .map(|(index, _, figure)| (across(index), figure as f32 / top as f32))
        .collect();
    let week_of = |week: Day| {
        language.text(&Message::WeekOf {
            day: Date::Utc(week.start()),
        })
    };
    let mut ends: Vec<String> = [figures.first(), figures.last()]
        .into_iter()
        .flatten()
        .map(|&(week, _)| week_of(week))
        .collect();
    ends.dedup();
    let title = language.text(&title);
    html! {
        <section>
            <h3>{ &title }</h3>
            <Axes levels={[top, top / 2, 0].map(written)} {ends}>
                <Chart label={title.clone()} points={points.clone()}>
                    <Dots class="points" {points} />
                </Chart>
            </Axes>
            <details>
                <summary>{ language.text(&Message::ProgressFigures) }</summary>
                <dl class="table">
                    for (_, week, figure) in known() {
                        <div><dt>{ week_of(week) }</dt><dd>{ written(figure) }</dd></div>
                    }
                </dl>
            </details>
        </section>
    }
}
