//! The board draws the tiles that it is given, and knows no rules.

use game2048_rules::engine::Direction;
use gloo::{events::EventListener, timers::callback::Timeout, utils::window};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, ResizeObserver, ResizeObserverEntry};
use yew::prelude::*;

use super::{
    Glyph, Icon, ShownBoard,
    cells::Cells,
    tile::TileView,
    tiles::{Role, Tiles},
    use_language,
};
use crate::{saves::Motion, text::Message};

/// A tile's share of the distance between two cells, as in the styles.
const TILE_SHARE: f64 = 0.9;

/// An arrow with a word, on the rim that a move goes toward.
#[derive(Clone, PartialEq)]
pub(crate) struct Tag {
    pub direction: Direction,
    pub is_advised: bool,
    pub label: Message,
}

#[derive(PartialEq, Properties)]
pub(crate) struct BoardProps {
    pub board: ShownBoard,
    pub motion: Motion,
    /// A move to point out.
    #[prop_or_default]
    pub arrow: Option<Direction>,
    #[prop_or_default]
    pub tags: Vec<Tag>,
    #[prop_or_default]
    pub is_over: bool,
    /// The tile that has just won, which stands out from the rest.
    #[prop_or_default]
    pub star: Option<u8>,
    /// Tiles from this exponent up must stay where they are, and are marked so.
    #[prop_or_default]
    pub locked_from: Option<u8>,
    /// Controls that lie on the cells.
    #[prop_or_default]
    pub children: Html,
    /// Lets cells be tapped.
    #[prop_or_default]
    pub onpick: Option<Callback<usize>>,
}

/// The board with its tiles. Its role is `application`, so that a screen reader passes the arrow keys on to the game.
#[component]
pub(crate) fn BoardView(props: &BoardProps) -> Html {
    let language = use_language();
    let names = use_memo(language.clone(), |language| {
        [Message::BOARD, Message::BOARD_KEYS].map(|name| AttrValue::from(language.text(&name)))
    });
    let ShownBoard {
        position,
        tiles,
        cursor,
    } = &props.board;
    let layer = use_node_ref();
    let is_sliding = use_slide(tiles, props.motion, &layer);
    use_measured_pitch(&layer);

    // Laying out the cells' text is a tenth of a move's cost. So when moves come faster than they
    // slide, it keeps the first of them until the last has landed.
    let held = use_mut_ref(|| None);
    let read_position = held
        .take()
        .filter(|_| is_sliding)
        .unwrap_or_else(|| position.clone());
    held.replace(is_sliding.then(|| read_position.clone()));

    let [name, keys] = &*names;
    html! {
        <div
            id="board"
            class={classes!("board", props.onpick.is_some().then_some("picking"), props.star.map(|_| "starring"))}
            role="application"
            tabindex="0"
            aria-label={name}
            aria-describedby="board-keys"
            data-board=""
            data-rows={tiles.size.rows().to_string()}
            data-cols={tiles.size.cols().to_string()}
            data-over={props.is_over.then_some("")}
        >
            <Cells position={read_position} cursor={*cursor} onpick={props.onpick.clone()} />
            // The keyed tiles have a container to themselves: one unkeyed sibling turns keys off.
            <div class="tiles" aria-hidden="true" ref={layer}>
                for &tile in tiles.list.iter().filter(|tile| is_sliding || tile.role != Role::Leaving) {
                    <TileView
                        key={tile.id}
                        {tile}
                        size={tiles.size}
                        is_star={props.star == Some(tile.exponent)}
                        is_locked={props.locked_from.is_some_and(|lowest| tile.exponent >= lowest)}
                        is_sliding={is_sliding && tile.role != Role::Resting}
                    />
                }
            </div>
            if let Some(direction) = props.arrow {
                <div class="arrow" data-toward={direction.name()}></div>
            }
            for tag in &props.tags {
                <div class={classes!("tag", tag.is_advised.then_some("advised"))} data-toward={tag.direction.name()} aria-hidden="true">
                    <Glyph icon={Icon::arrow(tag.direction)} />{ language.text(&tag.label) }
                </div>
            }
            { props.children.clone() }
            <p id="board-keys" hidden=true>{ keys }</p>
        </div>
    }
}

/// Whether the tiles' last change is still on its way.
#[hook]
fn use_slide(tiles: &Tiles, motion: Motion, layer: &NodeRef) -> bool {
    let landed = use_state(|| 0);
    let reduced_motion = use_memo((), |()| {
        window()
            .match_media("(prefers-reduced-motion: reduce)")
            .ok()
            .flatten()
    });
    let is_still = motion == Motion::Off
        || reduced_motion
            .as_ref()
            .as_ref()
            .is_some_and(|query| query.matches());
    let leader = tiles
        .leader
        .filter(|_| *landed != tiles.change && !is_still);

    let layer = layer.clone();
    use_effect_with((tiles.change, leader), move |&(change, leader)| {
        // Only a tile that this move set off will do: another may be ending the slide before it.
        let tile =
            leader.and_then(|leader| layer.cast::<Element>()?.children().item(leader as u32));
        let watchers = tile.map(|tile| {
            let on_end = landed.setter();
            let end = EventListener::new(&tile, "transitionend", move |_| on_end.set(change));
            (
                end,
                Timeout::new(longest_slide_ms(motion), move || landed.set(change)),
            )
        });
        move || drop(watchers)
    });
    leader.is_some()
}

/// On a zoomed page, WebKit gets a font size wrong if it comes from the window's size. So the
/// tiles' digits are sized from the layer as it was laid out.
#[hook]
fn use_measured_pitch(layer: &NodeRef) {
    use_effect_with(layer.clone(), |layer| {
        let measure = Closure::<dyn Fn(Array)>::new(|entries: Array| {
            let entry: ResizeObserverEntry = entries.get(0).unchecked_into();
            let pitch = (entry.content_rect().width() / TILE_SHARE).round() as u32;
            let style = entry.target().unchecked_into::<HtmlElement>().style();
            let _ = style.set_property("--measured-pitch", &format!("{pitch}px"));
        });
        let observer = ResizeObserver::new(measure.as_ref().unchecked_ref()).ok();
        if let Some((observer, layer)) = observer.as_ref().zip(layer.cast::<Element>()) {
            observer.observe(&layer);
        }
        move || {
            observer.inspect(ResizeObserver::disconnect);
            drop(measure);
        }
    });
}

/// No end is reported in a hidden tab, or for a transition that was cancelled or never began.
fn longest_slide_ms(motion: Motion) -> u32 {
    match motion {
        Motion::Off => 0,
        Motion::Fast => 160,
        Motion::Normal => 220,
        Motion::Slow => 360,
    }
}
