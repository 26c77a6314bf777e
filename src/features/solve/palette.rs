use game2048_rules::engine::tile_value;
use yew::prelude::*;

use crate::{
    components::{TileButton, short_value, use_language},
    text::Message,
};

/// The exponent of 131072, the highest tile that 4x4 can hold.
const HIGHEST: u8 = 17;
/// From 16384, a tile's number is too long for its button.
const FIRST_SHORTENED: u8 = 14;

#[derive(PartialEq, Properties)]
pub(super) struct PaletteProps {
    pub onpick: Callback<u8>,
    /// The new tile that is chosen, when the palette is for one. No new tile is empty.
    #[prop_or_default]
    pub new_tile: Option<u8>,
}

/// A button for an empty cell, and one for each tile.
#[component]
pub(super) fn Palette(PaletteProps { onpick, new_tile }: &PaletteProps) -> Html {
    let language = use_language();
    let text = |exponent| match exponent {
        0 => language.text(&Message::EMPTY_BRUSH),
        FIRST_SHORTENED.. => short_value(exponent),
        _ => tile_value(exponent).to_string(),
    };
    html! {
        <div class="chips" role="group" aria-label={language.text(&Message::TILE_TO_PLACE)}>
            for exponent in u8::from(new_tile.is_some())..=HIGHEST {
                <TileButton {exponent} text={text(exponent)} pressed={new_tile.map(|chosen| chosen == exponent)} onclick={onpick.reform(move |_| exponent)} />
            }
        </div>
    }
}
