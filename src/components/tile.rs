use game2048_rules::engine::{Size, tile_value};
use yew::prelude::*;

use super::{
    colour_rank,
    tiles::{Role, Tile},
};

#[derive(PartialEq, Properties)]
pub(super) struct TileProps {
    pub tile: Tile,
    pub size: Size,
    pub is_star: bool,
    pub is_locked: bool,
    /// Whether the move that gave the tile its role is still sliding. Always false at rest, so
    /// that a tile which the move left alone is not drawn again.
    pub is_sliding: bool,
}

/// The outer element slides, and carries the engine's truth at once. The face inside it pops, and
/// shows only what has landed.
#[component]
pub(super) fn TileView(
    &TileProps {
        tile,
        size,
        is_star,
        is_locked,
        is_sliding,
    }: &TileProps,
) -> Html {
    let (row, col) = size.locate(tile.cell.into());
    let split_from = match tile.role {
        Role::Split(cell) => Some(size.locate(cell.into())),
        _ => None,
    };
    let shown = if tile.role == Role::Merged && is_sliding {
        tile.exponent - 1
    } else {
        tile.exponent
    };
    let label = tile_value(shown).to_string();
    let class = match (tile.role, is_sliding) {
        (Role::New, true) => "face waiting",
        (Role::New, false) => "face appearing",
        (Role::Merged, false) => "face popping",
        _ => "face",
    };
    html! {
        <div
            class={if is_locked { "tile locked" } else if is_star && !is_sliding { "tile star" } else { "tile" }}
            data-value={tile_value(tile.exponent).to_string()}
            data-row={row.to_string()}
            data-col={col.to_string()}
            data-leaving={(tile.role == Role::Leaving).then_some("")}
            data-from-row={split_from.map(|(row, _)| row.to_string())}
            data-from-col={split_from.map(|(_, col)| col.to_string())}
        >
            <div {class} data-rank={colour_rank(shown)} data-digits={label.len().to_string()}>{ &label }</div>
        </div>
    }
}
