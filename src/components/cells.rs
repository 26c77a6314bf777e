use std::rc::Rc;

use game2048_rules::engine::Board;
use yew::prelude::*;

use super::use_language;
use crate::text::TileValue;

#[derive(PartialEq, Properties)]
pub(super) struct CellsProps {
    pub position: Rc<Board>,
    pub cursor: Option<usize>,
    pub onpick: Option<Callback<usize>>,
}

/// The squares under the tiles. They hold the position as text, which screen readers get instead.
#[component]
pub(super) fn Cells(
    CellsProps {
        position,
        cursor,
        onpick,
    }: &CellsProps,
) -> Html {
    let (rows, cols) = (position.size().rows(), position.size().cols());
    html! {
        <div class="cells" role="grid" aria-readonly="true" aria-labelledby="board">
            for row in 0..rows {
                <div class="row" role="row">
                    for index in row * cols..(row + 1) * cols {
                        <Cell
                            exponent={position.cells()[index]}
                            has_cursor={*cursor == Some(index)}
                            onclick={onpick.as_ref().map(|onpick| onpick.reform(move |_| index))}
                        />
                    }
                </div>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct CellProps {
    exponent: u8,
    has_cursor: bool,
    onclick: Option<Callback<MouseEvent>>,
}

#[component]
fn Cell(
    CellProps {
        exponent,
        has_cursor,
        onclick,
    }: &CellProps,
) -> Html {
    let language = use_language();
    html! {
        <div class={if *has_cursor { "cell cursor" } else { "cell" }} role="gridcell" onclick={onclick.clone()}>
            { language.value(&TileValue(*exponent).into()) }
        </div>
    }
}
