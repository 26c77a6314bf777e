//! The board tool: any position, entered, pasted or read from a picture, and rated by the solver move after move. It is
//! not a game, so it earns nothing.

mod advice;
mod entering;
mod landings;
mod model;
mod palette;
mod picture;
mod place;
mod typing;
mod undo;
mod view;
mod words;

pub(crate) use model::{Action, Solve};
pub(crate) use place::{NewTiles, Place, Step};

use crate::{
    components::Icon,
    services::{Context, Feature, MenuEntry, Opener, Route, screenshot::Source},
    text::Message,
};

const PLACE: &str = "board";

pub(crate) const FEATURE: Feature = Feature {
    english: words::ENGLISH,
    screen,
    follow,
    menu: |scene| {
        MenuEntry::new(
            Icon::LENS,
            Message::SOLVE_MY_BOARD,
            Route::Screen("/solve".into()),
        )
        .filter(|_| !scene.play.bars_study())
    },
    ..Feature::NONE
};

fn follow(route: &Route, Context { page, .. }: &mut Context) {
    if let Route::Picture(file) = route {
        page.then(Route::Screen("/solve".into()));
        page.then(Action::Picture(Source::File(file.clone())));
    }
}

fn screen(segments: &[&str]) -> Option<Opener> {
    Some(match segments {
        ["analysis"] => Opener::new(PLACE, |Context { play, .. }| Solve::of_game(play)),
        ["solve"] => Opener::new(PLACE, |Context { play, .. }| Solve::resumed(&play.profile)),
        ["picture"] => Opener::new(PLACE, |Context { play, page, .. }| {
            page.then(Action::Picture(Source::Shared));
            Solve::resumed(&play.profile)
        }),
        _ => {
            let place = Place::read(segments)?;
            Opener::new(PLACE, |_| Solve::new(place))
        }
    })
}
