//! Line charts, as SVG that stretches to its box.

use yew::prelude::*;

const WIDTH: f32 = 1000.0;
const HEIGHT: f32 = 200.0;

/// Shares of the width, and of the height from the bottom.
pub(crate) type Point = (f32, f32);

/// A place in an SVG that does not stretch, from thousandths of its side.
pub(crate) fn percentage(thousandths: u64) -> String {
    format!("{}.{}%", thousandths / 10, thousandths % 10)
}

fn place((x, y): Point) -> String {
    format!("{} {}", (x * WIDTH) as i32, ((1.0 - y) * HEIGHT) as i32)
}

#[derive(PartialEq, Properties)]
pub(crate) struct ChartProps {
    pub label: AttrValue,
    pub points: Vec<Point>,
    /// [`Dots`] and [`Rule`]s, drawn over the line.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub(crate) fn Chart(
    ChartProps {
        label,
        points,
        children,
    }: &ChartProps,
) -> Html {
    let line = points
        .iter()
        .copied()
        .map(place)
        .collect::<Vec<_>>()
        .join("L");
    html! {
        <svg class="chart" viewBox="0 0 1000 200" preserveAspectRatio="none" role="img" aria-label={label}>
            if let Some((first, last)) = points.first().zip(points.last()) {
                <path class="area" d={format!("M{line}L{}L{}z", place((last.0, 0.0)), place((first.0, 0.0)))} />
                <path class="line" d={format!("M{line}")} />
            }
            { children.clone() }
        </svg>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct DotsProps {
    pub class: Classes,
    pub points: Vec<Point>,
}

/// Round caps on empty strokes, which stay round however the chart is stretched.
#[component]
pub(crate) fn Dots(DotsProps { class, points }: &DotsProps) -> Html {
    let strokes: String = points
        .iter()
        .map(|&point| format!("M{}h0", place(point)))
        .collect();
    html! { <path class={class.clone()} d={strokes} /> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct RuleProps {
    pub class: Classes,
    pub from: Point,
    pub to: Point,
}

#[component]
pub(crate) fn Rule(RuleProps { class, from, to }: &RuleProps) -> Html {
    html! { <path class={class.clone()} d={format!("M{}L{}", place(*from), place(*to))} /> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct AxesProps {
    /// The values at the top, the middle and the foot of the chart.
    #[prop_or_default]
    pub levels: Vec<String>,
    /// What its two ends stand for.
    #[prop_or_default]
    pub ends: Vec<String>,
    pub children: Html,
}

#[component]
pub(crate) fn Axes(
    AxesProps {
        levels,
        ends,
        children,
    }: &AxesProps,
) -> Html {
    html! {
        <div class="axes">
            <div class="levels" aria-hidden="true">for level in levels { <span>{ level }</span> }</div>
            { children.clone() }
            if !ends.is_empty() {
                <div class="ends" aria-hidden="true">for end in ends { <span dir="auto">{ end }</span> }</div>
            }
        </div>
    }
}
