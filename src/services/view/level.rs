use game2048_rules::engine::tile_value;
use game2048_solver::review::Level;
use yew::prelude::*;

use crate::{
    components::use_language,
    text::{Message, TileValue},
};

#[derive(PartialEq, Properties)]
pub(crate) struct LevelLineProps {
    pub level: Level,
}

#[component]
pub(crate) fn LevelLine(&LevelLineProps { level }: &LevelLineProps) -> Html {
    let language = use_language();
    let Level { tile, made, of } = level;
    html! {
        <p data-level={tile_value(tile).to_string()} data-made={made.to_string()} data-of={of.to_string()}>
            { language.text(&Message::level(TileValue(tile), made, of)) }
        </p>
    }
}
