//! The review beside the board: first its story, then the chart, then the move that is shown.

use super::{
    advice,
    chart::{Point, chart, dots, rules},
    viewer::{play_from_here, scrubber},
    widgets::{Send, Tag, bar, button, div, figures, note, picture, progress, tag, text},
};
use crate::{
    engine::Direction,
    english::{grouped, percent},
    review::{Grade, Story, Verdict},
    state::{Action, Purpose, Review, ReviewStage, State, Viewer},
};

pub(super) fn pane(state: &State, viewer: &Viewer, review: &Review, send: &Send) -> Tag {
    let (story, length) = (&review.story, viewer.run.record.len());
    let status = match review.stage {
        ReviewStage::Done => None,
        ReviewStage::Running => {
            let bar = advice::loading(state).unwrap_or_else(|| {
                progress("Moves reviewed", review.progress() as u64, length as u64)
            });
            Some(
                div("status")
                    .child(bar)
                    .child(button(send, "", "Cancel", Action::CancelReview)),
            )
        }
        ReviewStage::Stopped => Some(
            div("status")
                .child(note(&format!(
                    "Stopped at move {}.",
                    grouped(review.progress() as u64)
                )))
                .child(button(
                    send,
                    "",
                    "Start again",
                    Action::View(Purpose::Review),
                )),
        ),
    };
    let mut pane = div("pane review")
        .flag(
            "data-review",
            review.stage == ReviewStage::Running,
            "running",
        )
        .maybe(status);
    if review.stage == ReviewStage::Done {
        pane = pane
            .attr("data-review", "done")
            .number("data-accuracy", story.accuracy().into());
    }
    if review.progress() == 0 {
        return pane.child(note(if length == 0 {
            "This game has no moves yet."
        } else {
            "Getting the solver ready…"
        }));
    }
    let accuracy = div("accuracy")
        .child(text("b", "", &story.accuracy().to_string()))
        .child(text("span", "", "Accuracy"));
    let habit = div("habit")
        .child(text("h2", "", "One habit to work on"))
        .child(text("p", "", &story.habit()));
    let approximate = "These grades are approximate: on this board the solver has a rule of thumb, not a trained network.";
    pane.child(div("story").child(accuracy).child(habit))
        .maybe((!story.costliest().is_empty()).then(|| costliest(viewer, story, send)))
        .child(
            tag("section", "")
                .child(text("h2", "", "Outlook"))
                .child(scrubber(viewer, send, Some(outlook(viewer, review))))
                .child(note(
                    "Higher is safer. Large dots are blunders, and the numbers are new top tiles.",
                )),
        )
        .child(current(viewer, review, send))
        .child(luck(story))
        .child(grades(story))
        .maybe(review.is_approximate.then(|| note(approximate)))
}

pub(super) fn heading(verdict: &Verdict) -> Tag {
    let badge =
        text("span", "badge", verdict.grade().name()).attr("data-grade", verdict.grade().name());
    text(
        "b",
        "",
        &format!("Move {} ", grouped(verdict.number() as u64)),
    )
    .child(badge)
}

/// The one that the board shows opens in place, so that it can be studied without scrolling.
fn costliest(viewer: &Viewer, story: &Story, send: &Send) -> Tag {
    let entry = |verdict: &Verdict| {
        let is_shown = verdict.index == viewer.run.now.moves();
        let summary = tag("button", "moment")
            .sends(send, Action::Seek(verdict.index))
            .flag("aria-current", is_shown, "step");
        tag("li", "")
            .child(
                summary
                    .child(heading(verdict))
                    .child(text("span", "", &verdict.reason())),
            )
            .maybe(is_shown.then(|| side_by_side(viewer, verdict, send)))
    };
    let list = tag("ol", "moments").children(story.costliest().iter().map(entry));
    tag("section", "")
        .child(text("h2", "", "The moves that cost most"))
        .child(list)
}

fn side_by_side(viewer: &Viewer, verdict: &Verdict, send: &Send) -> Tag {
    let outcome = |name: &str, direction: Direction| {
        let caption = format!("{name}: {}", direction.title());
        let board = picture(
            viewer.run.now.prediction(direction).board(),
            &format!("The board after {}", direction.title()),
        );
        tag("figure", "")
            .child(board)
            .child(text("figcaption", "", &caption))
    };
    let is_worse = verdict.played() != verdict.best() && verdict.grade() != Grade::Best;
    div("side-by-side")
        .child(outcome("Played", verdict.played()))
        .maybe(is_worse.then(|| outcome("Better", verdict.best())))
        .child(if is_worse {
            button(send, "primary", "Try again", Action::PlayFromHere)
        } else {
            play_from_here(viewer, send)
        })
}

fn outlook(viewer: &Viewer, review: &Review) -> Tag {
    let length = viewer.run.record.len() as f32;
    let point = |(outlook, verdict): &(f32, Verdict)| (verdict.index as f32 / length, *outlook);
    let points: Vec<Point> = review.chart.iter().map(point).collect();
    let marked = |grade| {
        review
            .chart
            .iter()
            .filter(|stretch| stretch.1.grade() == grade)
            .map(point)
            .collect::<Vec<_>>()
    };
    let mut label = String::from("Outlook through the game, from 0 for lost to 100.");
    for stretch in review.chart.chunks(review.chart.len().div_ceil(6).max(1)) {
        let lowest =
            stretch.iter().fold(
                &stretch[0],
                |lowest, other| if other.0 < lowest.0 { other } else { lowest },
            );
        label += &format!(
            " Near move {}, as low as {}.",
            lowest.1.number(),
            percent(lowest.0)
        );
    }
    chart(&label, &points)
        .child(rules("now", &[viewer.run.now.moves() as f32 / length]))
        .child(dots("mistakes", &marked(Grade::Mistake)))
        .child(dots("blunders", &marked(Grade::Blunder)))
}

fn current(viewer: &Viewer, review: &Review, send: &Send) -> Tag {
    let moves = viewer.run.now.moves();
    let is_serious = |verdict: &&Verdict| verdict.grade().is_serious();
    let (earlier, later) = (
        review.verdicts_before(moves).find(is_serious),
        review.verdicts_from(moves + 1).find(is_serious),
    );
    let jump = |label, verdict: Option<&Verdict>| {
        button(
            send,
            "",
            label,
            Action::Seek(verdict.map_or(moves, |verdict| verdict.index)),
        )
        .enabled(verdict.is_some())
    };
    let card = tag("section", "current").child(
        div("buttons")
            .child(jump("Previous mistake", earlier))
            .child(jump("Next mistake", later)),
    );
    match review.verdicts_from(moves).next() {
        None => card.child(note(
            "Drag along the chart, or step through the game, to see each move's grade.",
        )),
        Some(verdict) => card
            .child(heading(verdict))
            .child(text("p", "", &verdict.reason()))
            .child(side_by_side(viewer, verdict, send)),
    }
}

fn luck(story: &Story) -> Tag {
    let (cost, luck) = (story.cost() as f32, story.luck() as f32);
    let skill = percent(cost / (cost + luck.abs()).max(f32::MIN_POSITIVE));
    let (name, words) = match skill {
        _ if cost + luck.abs() < 0.01 => return tag("section", ""),
        _ if luck < 0.0 => (
            "Lost by luck",
            format!(
                "Of all that went against you, {skill}% came from your moves and {}% from where the new tiles fell.",
                100 - skill
            ),
        ),
        ..50 => (
            "Won by luck",
            "The new tiles fell kindly, and gave you more than your moves cost.".into(),
        ),
        _ => (
            "Won by luck",
            format!(
                "The new tiles fell kindly, and gave back {}% of what your moves cost.",
                percent(luck / cost)
            ),
        ),
    };
    let share = |name: &str, percent: u8| {
        div("share")
            .child(text("span", "", name))
            .child(bar(percent))
            .child(text("span", "", &format!("{percent}%")))
    };
    tag("section", "")
        .child(text("h2", "", "Skill and luck"))
        .child(text("p", "", &words))
        .child(share("Lost by moves", skill))
        .child(share(name, 100 - skill))
}

fn grades(story: &Story) -> Tag {
    let grades = [
        Grade::Best,
        Grade::Good,
        Grade::Forced,
        Grade::Inaccuracy,
        Grade::Mistake,
        Grade::Blunder,
    ];
    let counts = grades.map(|grade| grouped(story.count(grade) as u64));
    figures(&[0, 1, 2, 3, 4, 5].map(|index| (grades[index].name(), counts[index].as_str())))
}
