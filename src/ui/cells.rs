use yew::prelude::*;

use super::widgets::{Send, div, text};
use crate::{
    engine::{Board, tile_value},
    state::{Action, Edit},
};

#[derive(Clone, PartialEq, Properties)]
pub(super) struct CellsProps {
    pub position: Board,
    pub cursor: Option<usize>,
    /// Where a tap on a cell goes, if cells can be tapped.
    pub pick: Option<Send>,
}

/// The squares under the tiles. They hold the position as text, which screen readers get instead.
#[component]
pub(super) fn Cells(
    CellsProps {
        position,
        cursor,
        pick,
    }: &CellsProps,
) -> Html {
    let size = position.size();
    let cell = |index: usize| {
        let exponent = position.cells()[index];
        let value = if exponent == 0 {
            "empty".into()
        } else {
            tile_value(exponent).to_string()
        };
        let cell = text(
            "div",
            if *cursor == Some(index) {
                "cell cursor"
            } else {
                "cell"
            },
            &value,
        )
        .attr("role", "gridcell");
        match pick {
            Some(send) => cell.sends(send, Action::Edit(Edit::Paint(Some(index)))),
            None => cell,
        }
    };
    let row = |row: usize| {
        div("row")
            .attr("role", "row")
            .children((row * size.cols()..(row + 1) * size.cols()).map(cell))
    };
    div("cells")
        .attr("role", "grid")
        .attr("tabindex", "0")
        .attr("aria-label", "Board")
        .attr("aria-describedby", "board-keys")
        .children((0..size.rows()).map(row))
        .into()
}
