use yew::prelude::*;

use super::widgets::{div, swatch, text};
use crate::{
    engine::{Size, tile_value},
    state::{Role, Tile},
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub tile: Tile,
    pub size: Size,
    /// Whether the move that gave the tile its role is still sliding. Always false at rest, so
    /// that a tile which the move left alone is not drawn again.
    pub is_sliding: bool,
}

/// The outer element slides, and carries the engine's truth at once. The face inside it pops, and
/// shows only what has landed.
#[component]
pub(super) fn TileView(
    &Props {
        tile,
        size,
        is_sliding,
    }: &Props,
) -> Html {
    let (row, col) = size.locate(tile.cell.into());
    let shown = tile.exponent - u8::from(tile.role == Role::Merged && is_sliding);
    let label = tile_value(shown).to_string();
    let class = match (tile.role, is_sliding) {
        (Role::New, true) => "face waiting",
        (Role::New, false) => "face appearing",
        (Role::Merged, false) => "face popping",
        _ => "face",
    };
    let mut element = div("tile")
        .number("data-value", tile_value(tile.exponent))
        .number("data-row", row as u64)
        .number("data-col", col as u64)
        .flag("data-leaving", tile.role == Role::Leaving, "");
    if let Role::Split(from) = tile.role {
        let (row, col) = size.locate(from.into());
        element = element
            .number("data-from-row", row as u64)
            .number("data-from-col", col as u64);
    }
    element
        .child(swatch(text("div", class, &label), shown).number("data-digits", label.len() as u64))
        .into()
}
