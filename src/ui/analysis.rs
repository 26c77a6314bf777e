//! The analysis board.

use super::{
    advice,
    board::board,
    panels::{paste_field, shape_picker},
    play::header,
    viewer::titled,
    widgets::{Send, Tag, button, choice, div, note, short_value, swatch, switch, tag, text},
};
use crate::{
    engine::tile_value,
    english::roughly,
    review::Advice,
    solver::Basis,
    state::{Action, Analysis, Edit, Help, Share, State},
};

pub(super) fn screen(state: &State, analysis: &Analysis, send: &Send) -> Tag {
    let edit = |label, edit| button(send, "", label, Action::Edit(edit));
    let mode = choice(
        send,
        "Mode",
        &["Edit", "Move"],
        usize::from(!analysis.is_editing),
        &|index| Action::Edit(Edit::Editing(index == 0)),
    );
    let (size, odds) = (analysis.board.size(), analysis.odds);
    let transport = div("transport")
        .number("data-moves", analysis.moves as u64)
        .child(mode)
        .child(edit("Undo", Edit::Undo).enabled(analysis.can_undo()));
    let has_tiles = analysis.board.top_exponent() > 0;
    let ratings = match &state.help {
        Help::Shown(advice) => Some(ratings(advice, analysis.is_editing, send)),
        Help::Asked => Some(div("ratings").child(note("Thinking…"))),
        _ if analysis.awaits_spawn => Some(note("Tap the cell where the new tile lands.")),
        _ if has_tiles && analysis.board.is_dead() => {
            Some(note("No move is left in this position."))
        }
        _ if !has_tiles => Some(note(
            "Pick a tile and tap the cells, or choose a cell with the arrow keys and type its number.",
        )),
        _ => None,
    };
    let by_hand = Action::Edit(Edit::ByHand(!analysis.spawns_by_hand));
    let tools = if analysis.is_editing {
        tag("section", "")
            .child(
                div("buttons")
                    .child(edit("Clear", Edit::Shape(size, odds)))
                    .child(button(
                        send,
                        "",
                        if state.run.is_live() {
                            "Use my ranked game…"
                        } else {
                            "Use my game"
                        },
                        Action::AnalyseGame,
                    )),
            )
            .child(paste_field(
                send,
                "Or paste a position: a link, or rows of numbers",
            ))
            .child(shape_picker(send, size, odds, &|size, odds| {
                Action::Edit(Edit::Shape(size, odds))
            }))
    } else {
        switch(
            send,
            "Place new tiles by hand",
            "Otherwise they fall at random.",
            analysis.spawns_by_hand,
            by_hand,
        )
    };
    let share = button(send, "", "Share position", Action::Share(Share::Position));
    let pane = div("pane")
        .maybe(analysis.is_picking().then(|| palette(analysis, send)))
        .maybe(advice::loading(state))
        .maybe(ratings)
        .child(tools)
        .maybe((has_tiles && !analysis.board.is_dead()).then(|| {
            div("buttons")
                .child(edit("Play from here", Edit::PlayOn))
                .child(share)
        }));
    div("screen study analysis")
        .child(header(
            titled(send, "Analysis"),
            analysis.score,
            state.run.category(),
            state,
        ))
        .child(div("stage").child(board(
            state,
            send,
            advice::arrow(state).filter(|_| !analysis.is_editing),
            analysis.is_picking(),
        )))
        .child(transport)
        .child(pane)
}

fn palette(analysis: &Analysis, send: &Send) -> Tag {
    let brush = |exponent: u8| {
        let label = if exponent == 0 {
            "Empty".into()
        } else {
            tile_value(exponent).to_string()
        };
        let chip = button(
            send,
            "chip",
            &if exponent < 14 {
                label
            } else {
                short_value(exponent)
            },
            Action::Edit(Edit::Brush(exponent)),
        );
        swatch(chip, exponent).pressed(exponent == analysis.brush)
    };
    let exponents = if analysis.awaits_spawn { 1..=2 } else { 0..=17 };
    div("chips")
        .attr("role", "group")
        .attr("aria-label", "Tile to place")
        .children(exponents.map(brush))
}

fn ratings(advice: &Advice, is_editing: bool, send: &Send) -> Tag {
    let others = advice
        .moves
        .iter()
        .flatten()
        .filter(|judgement| judgement.played != judgement.best);
    let reasons = advice
        .best()
        .into_iter()
        .chain(others)
        .map(|judgement| text("li", "", &judgement.in_english()));
    let basis = advice.best().map(|best| match best.basis {
        Basis::Heuristic => "These ratings are approximate: they come from a rule of thumb.".into(),
        Basis::Exact => format!(
            "Perfect play averages {} more points from here.",
            roughly(best.best_value)
        ),
        _ => {
            format!(
                "The solver's network expects about {} more points from here.",
                roughly(best.best_value)
            )
        }
    });
    // While editing, a tap on a move switches to moving, since a swipe would only shift the cursor.
    let play = send.clone();
    let send = Send::from(move |action| {
        if is_editing {
            play.emit(Action::Edit(Edit::Editing(false)));
        }
        play.emit(action);
    });
    div("ratings")
        .child(advice::comparison(advice, &send))
        .child(tag("ul", "reasons").children(reasons))
        .maybe(basis.as_deref().map(note))
}
