use game2048_rules::engine::{Board, Spawn};
use yew::prelude::*;

use super::Msg;
use crate::{
    components::use_language,
    reducer::use_dispatch,
    text::{Message, TileValue},
};

#[derive(PartialEq, Properties)]
pub(super) struct LandingsProps {
    pub board: Board,
    pub exponent: u8,
}

/// A button that fills each empty cell.
#[component]
pub(super) fn Landings(
    &LandingsProps {
        ref board,
        exponent,
    }: &LandingsProps,
) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let first_empty = board.empty_cells().next();
    let choice = |cell: usize| {
        let (row, col) = board.size().locate(cell);
        html! {
            <button
                class={classes!((Some(cell) == first_empty).then_some("first-stop"))}
                aria-label={language.text(&Message::said_new_tile(TileValue(exponent), row + 1, col + 1))}
                onclick={dispatch.sending(Msg::Land(Spawn { cell: cell as u8, exponent }))}
            >
                { "+" }
            </button>
        }
    };
    html! {
        <div class="landings">
            for (cell, &tile) in board.cells().iter().enumerate() {
                <div>if tile == 0 { { choice(cell) } }</div>
            }
        </div>
    }
}
