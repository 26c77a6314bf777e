use game2048_rules::engine::{Board, tile_value};
use yew::prelude::*;

use super::use_language;
use crate::text::Message;

/// The highest tile with a colour of its own, 131072. Past it the colours go round from 4096's.
const LAST_COLOUR: u8 = 17;
const FIRST_REPEATED_COLOUR: u8 = 12;

/// The `data-rank` that gives any element a tile's colours.
pub(crate) fn colour_rank(exponent: u8) -> String {
    let repeated = LAST_COLOUR + 1 - FIRST_REPEATED_COLOUR;
    let rank = match exponent.checked_sub(FIRST_REPEATED_COLOUR) {
        Some(beyond) => FIRST_REPEATED_COLOUR + beyond % repeated,
        None => exponent,
    };
    rank.to_string()
}

/// A tile's number where there is little room: 1024 and up as 1k, 2k and so on.
pub(crate) fn short_value(exponent: u8) -> String {
    let value = tile_value(exponent);
    match exponent {
        0 => String::new(),
        1..10 => value.to_string(),
        10..20 => format!("{}k", value >> 10),
        20..30 => format!("{}M", value >> 20),
        _ => format!("{}G", value >> 30),
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct PictureProps {
    pub board: Board,
    pub label: Message,
}

/// A small picture of a board.
#[component]
pub(crate) fn Picture(PictureProps { board, label }: &PictureProps) -> Html {
    let label = use_language().text(label);
    html! {
        <div
            class="picture"
            role="img"
            aria-label={label}
            data-rows={board.size().rows().to_string()}
            data-cols={board.size().cols().to_string()}
        >
            for &exponent in board.cells() {
                <i data-rank={colour_rank(exponent)}>{ short_value(exponent) }</i>
            }
        </div>
    }
}
