//! The player's games: how they add up, how they change over time, and the list of them.

mod chart;
mod deleting;
mod files;
mod games;
mod model;
mod statistics;
mod trend;
mod view;
mod words;

pub(crate) use model::{Action, History};
pub(crate) use trend::{Measure, Trend};

use crate::{
    components::Icon,
    game::Wish,
    services::{Context, Feature, MenuEntry, Route},
    text::Message,
};

const NAME: &str = "history";
/// The same, with its import and export unfolded.
const FILES: &str = "files";

pub(crate) const FEATURE: Feature = Feature {
    english: words::ENGLISH,
    dialogs: &[NAME, FILES, "statistics", "progress"],
    dialog: |name, _, Context { play, .. }| {
        Some(Box::new(History::new(
            play.game().category(),
            name == FILES,
        )))
    },
    menu: |_| MenuEntry::new(Icon::CLOCK, Message::HISTORY, Route::Dialog(NAME)),
    follow: |route, Context { page, .. }| {
        if let Route::Wish(Wish::Import) = route {
            page.then(Route::Dialog(FILES));
        }
    },
    ..Feature::NONE
};
