use yew::prelude::*;

use super::Action;
use crate::{
    components::use_language,
    engine::{Board, Spawn, tile_value},
    game::use_dispatch,
    text::{Message, TileValue},
};

#[derive(PartialEq, Properties)]
pub(super) struct LandingsProps {
    pub board: Board,
}

/// A 2 and a 4 on each empty cell, so that one tap says both what came and where.
#[component]
pub(super) fn Landings(LandingsProps { board }: &LandingsProps) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let first_empty = board.empty_cells().next();
    let choice = |cell: usize, exponent: u8| {
        let (row, col) = board.size().locate(cell);
        html! {
            <button
                class={classes!((Some(cell) == first_empty && exponent == 1).then_some("first-stop"))}
                aria-label={language.text(&Message::said_new_tile(TileValue(exponent), row + 1, col + 1))}
                onclick={dispatch.sending(Action::Land(Spawn { cell: cell as u8, exponent }))}
            >
                { tile_value(exponent) }
            </button>
        }
    };
    html! {
        <div class="landings">
            for (cell, &exponent) in board.cells().iter().enumerate() {
                <div>if exponent == 0 { { choice(cell, 1) }{ choice(cell, 2) } }</div>
            }
        </div>
    }
}
