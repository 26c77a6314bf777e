//! Starting a game of any size and odds.

mod words;

pub(crate) use words::ENGLISH;

use yew::prelude::*;

use crate::{
    components::{Button, ShapePicker},
    game,
    reducer::use_dispatch,
    saves::Category,
    text::Message,
};

#[derive(PartialEq, Properties)]
pub(crate) struct SetupProps {
    pub in_play: Category,
}

#[component]
pub(crate) fn SetupView(&SetupProps { in_play }: &SetupProps) -> Html {
    let dispatch = use_dispatch();
    let picked = use_state(|| (in_play.size, in_play.odds));
    let (size, odds) = *picked;
    html! {
        <div class="stack">
            <ShapePicker {size} {odds} onpick={Callback::from(move |shape| picked.set(shape))} />
            <Button class="primary" label={Message::start_game(Message::shape(size, odds))} onclick={dispatch.sending(game::Msg::NewGame(size, odds))} />
        </div>
    }
}
