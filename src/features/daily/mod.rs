//! The daily game: one start for everyone, a calendar and a streak.

mod calendar;
mod model;
mod tries;
mod view;
mod words;

pub(crate) use model::{Action, Daily};

use crate::{
    components::Icon,
    game::Wish,
    saves::Category,
    services::{self, Context, Feature, MenuEntry, Route},
    text::Message,
};

const NAME: &str = "daily";

pub(crate) const FEATURE: Feature = Feature {
    english: words::ENGLISH,
    dialogs: &[NAME],
    dialog: |_, _, Context { page, .. }| Some(Box::new(Daily::of(page.today(), page))),
    menu: |scene| {
        MenuEntry::new(Icon::CALENDAR, Message::DAILY_GAME, Route::Dialog(NAME))
            .filter(|_| scene.play.for_visit.allows(Category::CLASSIC))
    },
    follow,
    ..Feature::NONE
};

fn follow(route: &Route, Context { play, page, .. }: &mut Context) {
    match *route {
        Route::Wish(Wish::Daily) => page.then(Route::Dialog(NAME)),
        Route::Wish(Wish::DailyResult(day)) => {
            let daily = Daily::of(day, page);
            page.then(services::Action::present(daily));
        }
        Route::Daily(day) if play.admits(Category::CLASSIC, page) => {
            model::open_link(day, play, page)
        }
        _ => {}
    }
}
