//! Line charts, as SVG that stretches to its box.

use std::fmt::Write;

use super::widgets::{Tag, tag};

const WIDTH: u64 = 1000;
const HEIGHT: f32 = 200.0;

/// A point, as shares of the width and of the height.
pub(super) type Point = (f32, f32);

fn place((x, y): Point) -> String {
    format!(
        "{} {}",
        (x * WIDTH as f32) as u64,
        ((1.0 - y) * HEIGHT) as u64
    )
}

pub(super) fn chart(label: &str, points: &[Point]) -> Tag {
    let mut line = String::new();
    for &point in points {
        let _ = write!(
            line,
            "{}{}",
            if line.is_empty() { 'M' } else { 'L' },
            place(point)
        );
    }
    let area = points.first().map_or(String::new(), |first| {
        format!("{line}V200L{}z", place((first.0, 0.0)))
    });
    tag("svg", "chart")
        .attr("viewBox", "0 0 1000 200")
        .attr("preserveAspectRatio", "none")
        .attr("role", "img")
        .spelt("aria-label", label)
        .child(tag("path", "area").spelt("d", &area))
        .child(tag("path", "line").spelt("d", &line))
}

/// Round caps on empty strokes, which stay round however the chart is stretched.
pub(super) fn dots(class: &'static str, points: &[Point]) -> Tag {
    tag("path", class).spelt(
        "d",
        &points
            .iter()
            .map(|&point| format!("M{}h0", place(point)))
            .collect::<String>(),
    )
}

/// A line from top to bottom at each share of the width.
pub(super) fn rules(class: &'static str, shares: &[f32]) -> Tag {
    tag("path", class).spelt(
        "d",
        &shares
            .iter()
            .map(|&x| format!("M{}V200", place((x, 1.0))))
            .collect::<String>(),
    )
}
