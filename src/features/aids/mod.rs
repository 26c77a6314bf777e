//! Hints, the coach and autoplay. It is the first screen, with the solver beside it.

mod autoplay;
mod model;
mod view;
mod words;

pub(crate) use model::{Action, Aid, Aids, Assist};

use crate::{
    components::Icon,
    game::Wish,
    services::{Context, Feature, MenuEntry, Opener, Route, Scene},
    text::Message,
};

pub(crate) const FEATURE: Feature = Feature {
    english: words::ENGLISH,
    screen: |segments| {
        segments
            .is_empty()
            .then(|| Opener::new("", |_| Aids::default()))
    },
    menu,
    follow,
    ..Feature::NONE
};

fn menu(
    &Scene {
        play,
        is_game_shown,
        ..
    }: &Scene,
) -> Option<MenuEntry> {
    let entry = MenuEntry::new(Icon::PLAY, Message::AUTOPLAY, Wish::Autoplay);
    entry.filter(|_| is_game_shown && Aid::Autoplay.is_possible(play))
}

fn follow(route: &Route, Context { page, .. }: &mut Context) {
    page.then(match route {
        Route::Wish(Wish::Hint) => Action::Use(Aid::Hint),
        Route::Wish(Wish::StopHinting) => Action::KeepHinting(false),
        Route::Wish(Wish::Autoplay) => Action::Use(Aid::Autoplay),
        Route::Wish(Wish::AutoplayAtFullSpeed) => Action::AutoplayAtFullSpeed,
        _ => return,
    });
}
