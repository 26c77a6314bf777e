//! Starting a game of any size and odds.

mod words;

use yew::prelude::*;

use crate::{
    components::{Button, Icon, Note, ShapePicker},
    game::{Action, use_dispatch},
    saves::Category,
    services::{Dialog, Feature, MenuEntry, Route, Scene},
    text::Message,
};

const NAME: &str = "setup";

pub(crate) const FEATURE: Feature = Feature {
    english: words::ENGLISH,
    dialogs: &[NAME],
    dialog: |_, _, context| {
        context
            .play
            .for_visit
            .board
            .is_none()
            .then(|| Box::new(Setup) as _)
    },
    menu: |scene| {
        MenuEntry::new(Icon::GRID, Message::BOARD_SIZE, Route::Dialog(NAME))
            .filter(|_| scene.play.for_visit.board.is_none())
    },
    ..Feature::NONE
};

struct Setup;

impl Dialog for Setup {
    fn name(&self) -> &'static str {
        NAME
    }

    fn title(&self) -> Message {
        Message::BOARD_SIZE
    }

    fn view(&self, scene: &Scene) -> Html {
        html! { <SetupView in_play={scene.play.game().category()} /> }
    }
}

#[derive(PartialEq, Properties)]
struct SetupProps {
    in_play: Category,
}

#[component]
fn SetupView(&SetupProps { in_play }: &SetupProps) -> Html {
    let dispatch = use_dispatch();
    let picked = use_state(|| (in_play.size, in_play.odds));
    let (size, odds) = *picked;
    html! {
        <div class="stack">
            <ShapePicker {size} {odds} onpick={Callback::from(move |shape| picked.set(shape))} />
            <Button class="primary" label={Message::start_game(Message::shape(size, odds))} onclick={dispatch.sending(Action::NewGame(size, odds))} />
            <Note text={Message::GAME_GOES_TO_HISTORY} />
        </div>
    }
}
