//! Starting a game: any size and odds, or the daily one.

use crate::{
    engine::{Odds, Size, tile_value},
    english::{counted, grouped},
    saves::Category,
    state::{Action, Share, State, date, streak},
    ui::{
        play::shape_name,
        widgets::{Send, Tag, button, choice, div, figures, note, text},
    },
};

const SIDES: [&str; 7] = ["2", "3", "4", "5", "6", "7", "8"];

pub(in crate::ui) fn shape_picker(
    send: &Send,
    size: Size,
    odds: Odds,
    pick: &dyn Fn(Size, Odds) -> Action,
) -> Tag {
    let resized = |rows, cols| pick(Size::new(rows, cols).unwrap_or(size), odds);
    div("stack")
        .child(choice(send, "Rows", &SIDES, size.rows() - 2, &|index| {
            resized(index + 2, size.cols())
        }))
        .child(choice(send, "Columns", &SIDES, size.cols() - 2, &|index| {
            resized(size.rows(), index + 2)
        }))
        .child(choice(
            send,
            "A new tile is a 4",
            &["Classic: 1 in 10", "Rare: 1 in 64"],
            odds as usize,
            &|index| pick(size, [Odds::Classic, Odds::Rare][index]),
        ))
}

pub(super) fn category_picker(state: &State, send: &Send) -> Tag {
    let picked = state.picked;
    shape_picker(send, picked.size, picked.odds, &|size, odds| {
        Action::Pick(Category {
            size,
            odds,
            ..picked
        })
    })
}

pub(super) fn panel(state: &State, send: &Send) -> Tag {
    let Category { size, odds, .. } = state.picked;
    div("stack")
        .child(category_picker(state, send))
        .child(button(
            send,
            "primary",
            &format!("Start {}", shape_name(size, odds)),
            Action::NewGame(size, odds),
        ))
        .child(note(
            "The game you are playing goes to the history, where you can resume it.",
        ))
}

pub(super) fn daily(state: &State, send: &Send) -> Tag {
    let days = counted(streak(&state.profile.days, state.today()).into(), "day");
    let is_tried = state.profile.days.contains(&state.today());
    let result = state.daily_outcome().map(|outcome| {
        let (score, top) = (grouped(outcome.score), tile_value(outcome.top).to_string());
        figures(&[
            ("Score", &score),
            ("Top tile", &top),
            ("Moves", &grouped(outcome.moves as u64)),
        ])
    });
    let label = match is_tried {
        true if state.can_resume_daily() => "Resume today's game",
        true => "Try again as practice",
        false => "Play today's game",
    };
    let share = result
        .is_some()
        .then(|| button(send, "", "Share result", Action::Share(Share::DailyResult)));
    div("stack")
        .child(text("p", "", "Everyone gets the same tiles today. Your first try is ranked, and a new game comes at midnight UTC."))
        .child(figures(&[("Date", &date(state.now)), ("Streak", &days)]))
        .maybe(result)
        .child(div("buttons").maybe(share).child(button(send, "primary", label, Action::Daily)))
}
