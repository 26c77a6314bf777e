//! The board draws the tiles that it is given, and knows no rules.

use std::rc::Rc;

use gloo::{events::EventListener, timers::callback::Timeout};

use web_sys::Element;
use yew::prelude::*;

use super::{
    cells::{Cells, CellsProps},
    icons::Icon,
    tile::TileView,
    widgets::{Send, Tag, div},
};
use crate::{
    engine::Direction,
    saves::Motion,
    state::{Role, State, Tiles},
};

/// How long to wait for a slide's end before giving up on it. No end is reported in a hidden tab,
/// or for a transition that was cancelled or never began.
const LONGEST_SLIDE_MS: [u32; 4] = [0, 160, 220, 360];

#[derive(Properties)]
struct Props {
    tiles: Rc<Tiles>,
    motion: Motion,
    cells: CellsProps,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.tiles, &other.tiles)
            && self.motion == other.motion
            && self.cells == other.cells
    }
}

/// The cells, and over them the keyed tiles in a container of their own: one unkeyed sibling would
/// turn keyed diffing off.
#[component]
fn Layers(
    Props {
        tiles,
        motion,
        cells,
    }: &Props,
) -> Html {
    let (layer, landed) = (use_node_ref(), use_state(|| 0));
    let is_sliding = tiles.leader.is_some() && *landed != tiles.change && *motion != Motion::Off;

    // Laying out the cells' text is a tenth of a move's cost. So when moves come faster than they
    // slide, it keeps the first of them until the last has landed.
    let held = use_mut_ref(|| None);
    let position = held.take().filter(|_| is_sliding).unwrap_or(cells.position);
    held.replace(is_sliding.then_some(position));

    let (element, land, wait_ms) = (
        layer.clone(),
        landed.setter(),
        LONGEST_SLIDE_MS[*motion as usize],
    );
    let leader = tiles.leader.unwrap_or(0);
    use_effect_with((tiles.change, is_sliding), move |&(change, is_sliding)| {
        let watchers = element
            .cast::<Element>()
            .filter(|_| is_sliding)
            .map(|layer| {
                // Only a tile that this move set off will do: another may be ending the slide before it.
                let on_end = land.clone();
                let listen = |tile: Element| {
                    EventListener::new(&tile, "transitionend", move |_| on_end.set(change))
                };
                (
                    layer.children().item(leader as u32).map(listen),
                    Timeout::new(wait_ms, move || land.set(change)),
                )
            });
        move || drop(watchers)
    });

    let shown = tiles
        .list
        .iter()
        .filter(|tile| is_sliding || tile.role != Role::Leaving);
    html! {
        <>
            <Cells {position} ..cells.clone() />
            <div class="tiles" aria-hidden="true" ref={layer}>
                for &tile in shown {
                    <TileView key={tile.id} {tile} size={tiles.size} is_sliding={is_sliding && tile.role != Role::Resting} />
                }
            </div>
        </>
    }
}

/// The board on screen, whether of the game, a replay or an analysis. `arrow` points a move out,
/// and `is_picking` lets cells be tapped.
pub(super) fn board(state: &State, send: &Send, arrow: Option<Direction>, is_picking: bool) -> Tag {
    let (position, size) = (*state.board(), state.board().size());
    let cells = CellsProps {
        position,
        cursor: state.cursor,
        pick: is_picking.then(|| send.clone()),
    };
    let arrow = arrow.map(|direction| {
        div("arrow")
            .attr("data-toward", direction.name())
            .child(Icon::arrow(direction).draw())
    });
    div(if is_picking { "board picking" } else { "board" })
        .attr("data-board", "")
        .number("data-rows", size.rows() as u64)
        .number("data-cols", size.cols() as u64)
        .node(html! { <Layers tiles={state.tiles.clone()} motion={state.profile.settings.motion} {cells} /> })
        .maybe(arrow)
}
